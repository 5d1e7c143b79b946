"""A channel's members, votes and shared courses.

Nothing here changes a learner's own record. For that, their conversation is sent a signal.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from bot.chat.events import Address, Event, Signal
from bot.chat.text import display_name
from bot.course.model import Concept
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.learner.class_records import ClassRole
from bot.learner.evidence import Verdict
from bot.learner.knowledge import CourseKnowledge
from bot.learner.quiz_records import Member, Round, Vote
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.store.channels import LearnerVote
from bot.store.library import Edition
from bot.teaching.quiz import pick_question, standings
from bot.understanding.subjects import Subject, find_subject

POINT_AGAIN_AFTER = timedelta(days=30)
"""How long before the same question can earn the same player a point on the board again."""
AIMED_AT = 40
"""How many of the latest players' mastery decides what to ask."""


class UnknownSubjectError(Exception):
    """A name that is none of a channel's courses or topics."""

    def __init__(self, name: str, known: list[str]) -> None:
        self.name, self.known = name, known


class NoFirstVoteError(Exception):
    """A second vote from someone who gave no first."""


class RepeatedVoteError(Exception):
    """The same vote again."""


async def editions(work: UnitOfWork, channel: str) -> Mapping[str, Edition]:
    """Return the public courses and those shared with a channel, by id."""
    return await work.store.library.available_courses(channel)


async def find(work: UnitOfWork, channel: str, name: str, last_played: str | None) -> Subject:
    """Find one of a channel's subjects. No name means its last course, or the asker's own."""
    offered = await editions(work, channel)
    likely = (last_played, work.learner.course, *reversed(list(offered)))
    default = next((course for course in likely if course in offered), None)
    if subject := find_subject(offered.values(), name, default):
        return subject
    raise UnknownSubjectError(name, [edition.course.name for edition in offered.values()])


def signal(work: UnitOfWork, person: Address, what: Signal, about: str) -> None:
    work.changes.events.append(Event(new_id(), work.now, person.dm, about, signal=what))


async def note_member(work: UnitOfWork, origin: Address, name: str) -> None:
    """Note that the learner has acted in a channel, under a name if the platform gave one."""
    who = work.learner.id
    new = Member(who, display_name(name), origin, work.now)
    old = (await work.store.channels.members(origin.conversation, [who])).get(who, new)
    name = new.name if name else old.name
    work.changes.channel.member = replace(
        new, name=name, plays=old.plays, hidden=old.hidden, barred=old.barred
    )


async def members(
    work: UnitOfWork, channel: str, among: Collection[str] | None = None
) -> list[Member]:
    return list((await work.store.channels.members(channel, among)).values())


async def last_seen(work: UnitOfWork, channel: str, within: timedelta) -> Address | None:
    """Return whoever last used the tutor in a channel, if that was recent."""
    return await work.store.channels.last_seen(channel, work.now - within)


async def leaders(
    work: UnitOfWork, channel: str, since: datetime | None, places: int
) -> list[tuple[str, int]]:
    """List the names and points at the top of a channel's board."""
    return await work.store.channels.leaderboard(channel, since, places)


async def is_shared(work: UnitOfWork, channel: str, course: str) -> bool:
    """Tell whether a channel or its class was given a course. Public courses were not."""
    return not {*await scopes(work, channel)}.isdisjoint(
        await work.store.library.shared_with(course)
    )


def set_hidden(work: UnitOfWork, hidden: bool) -> None:
    """Take the learner off the channel's boards, or put them back."""
    if member := work.changes.channel.member:
        work.changes.channel.member = replace(member, hidden=hidden)


async def last_asked(
    work: UnitOfWork, channel: str, edition: Edition, only: Sequence[str]
) -> dict[str, datetime | None]:
    """Return when each question was last asked here, or None for one that must not be asked."""
    asked = await work.store.channels.last_asked(channel, edition.id)
    return asked | {item: None for item in edition.course.items if only and item not in only}


async def choose_question(
    work: UnitOfWork,
    channel: str,
    edition: Edition,
    concepts: Sequence[Concept],
    asked_in_quiz: Sequence[str],
    asked_before: Mapping[str, datetime | None],
    rng: Random,
) -> Question | None:
    """Choose what a channel's players most need to be asked."""
    players = await work.store.channels.players(channel, AIMED_AT) or [work.learner]
    knowledge = [player.knowledge.get(edition.id) or CourseKnowledge() for player in players]
    return pick_question(
        edition.course, concepts, knowledge, asked_in_quiz, asked_before, work.now, rng
    )


async def cast_vote(
    work: UnitOfWork, origin: Address, played: Round, grade: Grade, *, second: bool
) -> bool:
    """Store a vote, or the second one after talking. Tell whether it is new, and not a change."""
    recent = []
    if (member := work.changes.channel.member) and member.plays:
        since = played.at - POINT_AGAIN_AFTER
        channels, channel = work.store.channels, origin.conversation
        recent = await channels.votes_on_item(channel, played, member.learner, since)
    earlier = next((vote for vote in recent if vote.round == played.id), None)
    right = grade.verdict is Verdict.CORRECT
    known_wrong = grade.known_wrong.answer if grade.known_wrong else None
    matched = played.question.answer if right else known_wrong
    if second:
        if earlier is None:
            raise NoFirstVoteError
        vote, new = replace(earlier, second=matched or ""), earlier.second is None
    elif earlier and earlier.said == grade.said:
        raise RepeatedVoteError
    else:
        seconds, new = (work.now - played.at).total_seconds(), earlier is None
        fresh = all(vote is earlier for vote in recent)
        vote = Vote(
            new_id(), played.id, origin.dm, grade.said, grade.verdict, matched, seconds, fresh
        )
        vote = replace(
            vote, own_course=await work.store.library.owner_of(played.course) == work.learner.id
        )
    work.changes.channel.vote = vote
    _count_as_player(work)
    return new


def close_round(work: UnitOfWork, played: Round, votes: Sequence[Vote]) -> None:
    work.changes.channel.rounds.append(replace(played, status="closed"))
    for vote in votes:
        signal(work, vote.voter, Signal.PLAYED, played.id)


async def find_round(work: UnitOfWork, round_id: str) -> Round | None:
    return await work.store.channels.round(round_id)


async def votes_in(work: UnitOfWork, played: Round, *, only_own: bool = False) -> list[Vote]:
    found = await work.store.channels.votes_in([played], work.learner.id if only_own else None)
    return [vote for _, vote in found]


async def own_votes(work: UnitOfWork, quiz: str) -> list[tuple[Round, Vote]]:
    """List the learner's votes in a quiz's closed rounds, in the order of play."""
    rounds = [r for r in await work.store.channels.rounds_of_quiz(quiz) if r.status == "closed"]
    votes = {v.round: v for _, v in await work.store.channels.votes_in(rounds, work.learner.id)}
    return [(each, votes[each.id]) for each in rounds if each.id in votes]


async def results(work: UnitOfWork, quiz: str) -> tuple[list[Round], list[LearnerVote]]:
    """Return the rounds of a quiz that count, and all the votes in them."""
    rounds = [
        each
        for each in await work.store.channels.rounds_of_quiz(quiz)
        if each.status != "void" and each.id not in work.changes.channel.discarded
    ]
    return rounds, await work.store.channels.votes_in(rounds)


async def ranking(
    work: UnitOfWork, channel: str, votes: list[LearnerVote]
) -> list[tuple[str, int]]:
    """List names and points, the best first, leaving out those who are off the boards."""
    ranked = standings(votes)
    members = await work.store.channels.members(channel, [player for player, _ in ranked])
    shown = {key for key, member in members.items() if not (member.hidden or member.barred)}
    return [(members[player].name, points) for player, points in ranked if player in shown]


async def scopes(work: UnitOfWork, channel: str) -> list[str]:
    """List a channel's key, and the id of its class if it has one."""
    classroom = await work.store.classes.find(room=channel)
    return classroom.scopes if classroom else [channel]


async def teaches_in(work: UnitOfWork, channel: str) -> bool:
    memberships = await work.store.classes.memberships(work.learner.id)
    return any(c.room == channel and m.role is ClassRole.TEACHER for c, m in memberships)


def _count_as_player(work: UnitOfWork) -> None:
    if member := work.changes.channel.member:
        work.changes.channel.member = replace(member, plays=True)
