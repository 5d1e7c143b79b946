"""A channel's members, rounds and votes. Every query is bound to one channel or one round."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    false,
    func,
    select,
    true,
    update,
)

from bot.chat.events import Address
from bot.chat.text import display_name
from bot.learner.profile import Learner
from bot.learner.quiz_records import Member, Round, Vote
from bot.store.codec import Codec
from bot.store.database import Database
from bot.store.records import ADDRESS, LEARNER
from bot.store.schema import flags, learners, members, rounds, voids, votes
from bot.store.upserts import upsert

ROUND = Codec[Round](Round)
VOTE = Codec[Vote](Vote)

LearnerVote = tuple[str, Vote]
"""A learner's id and their vote."""


@dataclass
class ChannelChanges:
    """What a step in a channel writes. The vote and the flag are `member`'s."""

    member: Member | None = None
    rounds: list[Round] = field(default_factory=list)
    discarded: list[str] = field(default_factory=list)
    vote: Vote | None = None
    flag: str | None = None
    barred: dict[str, bool] = field(default_factory=dict)
    """The learners whom a manager takes off the boards, or puts back."""
    regraded: list[tuple[Round, Vote]] = field(default_factory=list)
    """The acting learner's votes under a corrected key. Any step may write these."""


def write(connection: Connection, channel: str, changes: ChannelChanges) -> None:
    for each in changes.rounds:
        row = {name: getattr(each, name) for name in ("id", "quiz", "course", "at", "status")}
        row |= {"room": channel, "item": each.question.item, "body": ROUND.dump(each)}
        upsert(connection, rounds, [row])
    if changes.discarded:
        connection.execute(delete(rounds).where(rounds.c.id.in_(changes.discarded)))
    if member := changes.member:
        row = vars(member) | {"room": channel, "address": ADDRESS.dump(member.address)}
        upsert(connection, members, [row])
        if changes.vote:
            _save_vote(connection, member.learner, changes.vote)
        if changes.flag:
            upsert(connection, flags, [{"round": changes.flag, "learner": member.learner}])
    for learner, barred in changes.barred.items():
        theirs = update(members).filter_by(room=channel, learner=learner)
        connection.execute(theirs.values(barred=barred))


def write_regraded(connection: Connection, learner: str, changes: ChannelChanges) -> None:
    for played, vote in changes.regraded:
        connection.execute(update(rounds).filter_by(id=played.id).values(body=ROUND.dump(played)))
        _save_vote(connection, learner, vote)


def _save_vote(connection: Connection, learner: str, vote: Vote) -> None:
    row = {"round": vote.round, "learner": learner, "body": VOTE.dump(vote)}
    points = {"score": int(vote.scores and vote.fresh), "seconds": vote.seconds}
    upsert(connection, votes, [row | points])


# Every vote runs these, and building one costs more than running it.
_MEMBERS = select(members).where(
    members.c.room == bindparam("room"), members.c.learner.in_(bindparam("among", expanding=True))
)
_VOTES_ON_ITEM = (
    select(votes.c.body)
    .select_from(rounds.join(votes))
    .where(*(rounds.c[name] == bindparam(name) for name in ("room", "course", "item")))
    .where(rounds.c.at >= bindparam("since"), votes.c.learner == bindparam("learner"))
)


class Channels:
    """Reads a channel's members, rounds and votes. Names are cleaned, as older rows were not."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def members(
        self, channel: str, among: Collection[str] | None = None
    ) -> dict[str, Member]:
        if among is None:
            rows = await self._rows(select(members).filter_by(room=channel))
        else:
            rows = await self._rows(_MEMBERS, {"room": channel, "among": list(among)})
        return {
            r.learner: Member(
                r.learner,
                display_name(r.name),
                ADDRESS.load(r.address),
                r.seen,
                r.plays,
                r.hidden,
                r.barred,
            )
            for r in rows
        }

    async def last_seen(self, channel: str, since: datetime) -> Address | None:
        """Return the address of a channel's last active member, if active since a time."""
        query = select(members.c.address).where(members.c.room == channel, members.c.seen >= since)
        rows = await self._rows(query.order_by(members.c.seen.desc()).limit(1))
        return ADDRESS.load(rows[0].address) if rows else None

    async def players(self, channel: str, limit: int | None = None) -> list[Learner]:
        """List the learners who play in a channel, the most recently seen first."""
        query = (
            select(learners.c.body)
            .select_from(members.join(learners))
            .where(members.c.room == channel, members.c.plays == true())
            .order_by(members.c.seen.desc())
        )
        return [LEARNER.load(row.body) for row in await self._rows(query.limit(limit))]

    async def round(self, round_id: str) -> Round | None:
        return next(iter(await self._rounds(rounds.c.id == round_id)), None)

    async def rounds_of_quiz(self, quiz: str) -> list[Round]:
        return await self._rounds(rounds.c.quiz == quiz)

    async def rounds_in(self, channel: str) -> list[Round]:
        return await self._rounds(rounds.c.room == channel)

    async def last_asked(self, channel: str, course: str) -> dict[str, datetime | None]:
        """Return when each item was last asked here, or None for one that has been voided."""
        query = select(rounds.c.item, rounds.c.at).filter_by(room=channel, course=course)
        asked = {row.item: row.at for row in await self._rows(query.order_by(rounds.c.at))}
        void = await self._rows(select(voids.c.item).filter_by(scope=channel, course=course))
        return asked | {row.item: None for row in void}

    async def own_votes_on(self, learner: str, course: str, item: str) -> list[tuple[Round, Vote]]:
        query = select(rounds.c.body, votes.c.body).join(rounds).filter_by(course=course, item=item)
        rows = await self._rows(query.where(votes.c.learner == learner, rounds.c.status != "open"))
        return [(ROUND.load(played), VOTE.load(vote)) for played, vote in rows]

    async def votes_in(
        self, among: Sequence[Round], learner: str | None = None
    ) -> list[LearnerVote]:
        """List the votes in some rounds: everyone's, or one learner's."""
        query = select(votes.c.learner, votes.c.body).where(
            votes.c.round.in_([r.id for r in among])
        )
        rows = await self._rows(query.filter_by(learner=learner) if learner else query)
        return [(row.learner, VOTE.load(row.body)) for row in rows]

    async def votes_on_item(
        self, channel: str, of: Round, learner: str, since: datetime
    ) -> list[Vote]:
        """List a learner's recent votes in this channel on a round's item."""
        item = {"room": channel, "course": of.course, "item": of.question.item}
        rows = await self._rows(_VOTES_ON_ITEM, item | {"learner": learner, "since": since})
        return [VOTE.load(row.body) for row in rows]

    async def flagged(self, channel: str) -> set[str]:
        query = (
            select(flags.c.round).select_from(flags.join(rounds)).where(rounds.c.room == channel)
        )
        return {row.round for row in await self._rows(query)}

    async def flagged_questions(self, channel: str) -> list[tuple[str, str]]:
        """List the course and question of each flag."""
        query = select(rounds.c.course, rounds.c.item).join(flags).where(rounds.c.room == channel)
        return [(row.course, row.item) for row in await self._rows(query)]

    async def leaderboard(
        self, channel: str, since: datetime | None, limit: int
    ) -> list[tuple[str, int]]:
        """List names and points, the best first, leaving out members who chose to be hidden."""
        points = func.sum(votes.c.score)
        theirs = (members.c.learner == votes.c.learner) & (members.c.room == rounds.c.room)
        query = (
            select(members.c.name, points)
            .select_from(rounds.join(votes).join(members, theirs))
            .where(rounds.c.room == channel, rounds.c.status == "closed", votes.c.score > 0)
            .where(members.c.hidden == false(), members.c.barred == false())
            .where(rounds.c.at >= since if since else true())
            .group_by(members.c.learner, members.c.name)
            .order_by(points.desc(), func.sum(votes.c.seconds))
        )
        rows = await self._rows(query.limit(limit))
        return [(display_name(name), int(total)) for name, total in rows]

    async def _rounds(self, which: ColumnElement[bool]) -> list[Round]:
        query = select(rounds.c.body, rounds.c.status).where(which).order_by(rounds.c.at)
        return [replace(ROUND.load(r.body), status=r.status) for r in await self._rows(query)]
