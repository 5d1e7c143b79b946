"""How a channel is doing. It names nobody, and no figure has fewer than five people behind it."""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from io import StringIO
from statistics import fmean

from bot.learner.knowledge import Grasp
from bot.learner.play import Round, Vote
from bot.learner.profile import Learner
from bot.store.library import Edition
from bot.store.rooms import Ballot
from bot.store.store import Store

MIN_PEOPLE = 5
TOO_HARD = 0.25


@dataclass(frozen=True)
class Figure:
    """A share, and how many people it is of."""

    course: str
    name: str
    share: float
    people: int

    @property
    def count(self) -> int:
        return round(self.share * self.people)


@dataclass(frozen=True)
class Suspect:
    """A question that looks broken. Its figures are withheld if too few have answered it."""

    round: Round
    flagged: bool
    right: Figure | None
    rival: str | None
    """A wrong answer that most of them gave."""


@dataclass(frozen=True)
class GroupReport:
    """Mean mastery, the share who hold each misconception, and the questions to look at."""

    players: int
    quizzes: int
    answers: int
    mastery: tuple[Figure, ...]
    withheld: int
    """How many concepts have too few people behind them to be in `mastery`."""
    misconceptions: tuple[Figure, ...]
    suspects: tuple[Suspect, ...]


async def report_on(store: Store, room: str, assigned: Sequence[str], now: datetime) -> GroupReport:
    """Report on the courses that a channel has been quizzed on or assigned."""
    shelf, players = await store.library.shelf(room), await store.rooms.players(room)
    rounds = [each for each in await store.rooms.rounds_in(room) if each.status == "closed"]
    ballots = await store.rooms.ballots(rounds)
    theirs = {*assigned, *(each.course for each in rounds)}
    editions = [edition for edition in shelf.values() if edition.id in theirs]
    traps = [figure for edition in editions for figure in _misconceptions(edition, players)]
    mastery = tuple(figure for edition in editions for figure in _mastery(edition, players, now))
    return GroupReport(
        players=len(players),
        quizzes=len({each.quiz for each in rounds}),
        answers=len(ballots),
        mastery=mastery,
        withheld=sum(len(edition.course.concepts) for edition in editions) - len(mastery),
        misconceptions=tuple(sorted(traps, key=lambda figure: -figure.share)),
        suspects=tuple(_suspects(shelf, rounds, ballots, await store.rooms.flagged(room))),
    )


def as_csv(report: GroupReport) -> bytes:
    sheet = StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["figure", "course", "name", "percent", "people"])
    for kind, figures in (
        ("mean mastery", report.mastery),
        ("hold the misconception", report.misconceptions),
        ("right on a suspect question", [each.right for each in report.suspects if each.right]),
    ):
        writer.writerows(
            [kind, _as_text(f.course), _as_text(f.name), round(100 * f.share), f.people]
            for f in figures
        )
    return sheet.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads the maths.


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _studying(edition: Edition, players: Sequence[Learner], concept: str) -> list[Grasp]:
    grasps = (player.knowledge.get(edition.id) for player in players)
    found = [grasp for grasp in grasps if grasp and concept in grasp.skills]
    return found if len(found) >= MIN_PEOPLE else []


def _mastery(edition: Edition, players: Sequence[Learner], now: datetime) -> Iterator[Figure]:
    for concept in edition.course.concepts:
        if grasps := _studying(edition, players, concept.id):
            level = fmean(grasp.mastery(concept.id, now) for grasp in grasps)
            yield Figure(edition.course.title, concept.title, level, len(grasps))


def _misconceptions(edition: Edition, players: Sequence[Learner]) -> Iterator[Figure]:
    for concept in edition.course.concepts:
        grasps = _studying(edition, players, concept.id)
        holders = Counter(trap for grasp in grasps for trap in grasp.open_traps)
        for trap in concept.misconceptions:
            if holders[trap.id]:
                yield Figure(
                    edition.course.title, trap.name, holders[trap.id] / len(grasps), len(grasps)
                )


def _suspects(
    shelf: Mapping[str, Edition],
    rounds: Sequence[Round],
    ballots: Sequence[Ballot],
    flagged: set[str],
) -> Iterator[Suspect]:
    item_of = {each.id: (each.course, each.question.item) for each in rounds}
    firsts: dict[tuple[str, str], dict[str, Vote]] = defaultdict(dict)
    order = {each.id: each.at for each in rounds}
    for player, vote in sorted(ballots, key=lambda ballot: order[ballot[1].round]):
        firsts[item_of[vote.round]].setdefault(player, vote)
    doubted = {item_of[named] for named in flagged if named in item_of}
    for item, latest in {item_of[each.id]: each for each in rounds if each.course in shelf}.items():
        votes, right, rival = firsts[item].values(), None, None
        if len(votes) >= MIN_PEOPLE:
            title, share = shelf[latest.course].course.title, fmean(vote.right for vote in votes)
            right = Figure(title, latest.question.prompt, share, len(votes))
            chosen = Counter(vote.matched for vote in votes if not vote.right)
            rival = next((answer for answer, n in chosen.items() if 2 * n > len(votes)), None)
        if item in doubted or (right and right.share < TOO_HARD):
            yield Suspect(latest, item in doubted, right, rival)
