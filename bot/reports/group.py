"""A channel's anonymous report. Every statistic covers at least five people."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from bot.learner.knowledge import CourseKnowledge
from bot.learner.profile import Learner
from bot.learner.quiz_records import Round, Vote
from bot.reports.spreadsheets import as_csv
from bot.store.channels import LearnerVote
from bot.store.library import Edition
from bot.store.store import Store

MIN_PEOPLE = 5
TOO_HARD = 0.25


@dataclass(frozen=True)
class Statistic:
    """A fraction, and the number of people that it covers."""

    course: str
    name: str
    share: float
    people: int

    @property
    def count(self) -> int:
        return round(self.share * self.people)


@dataclass(frozen=True)
class Suspect:
    """A question that looks faulty. `right` is None if too few have answered it."""

    round: Round
    flagged: bool
    right: Statistic | None
    common_wrong_answer: str | None
    """A wrong answer that most of them gave."""


@dataclass(frozen=True)
class GroupReport:
    """Mean mastery, how common each misconception is, and the suspect questions."""

    players: int
    quizzes: int
    answers: int
    mastery: tuple[Statistic, ...]
    withheld: int
    """The number of concepts left out of `mastery` because too few studied them."""
    misconceptions: tuple[Statistic, ...]
    suspects: tuple[Suspect, ...]


async def report_on(
    store: Store, channel: str, assigned: Sequence[str], now: datetime
) -> GroupReport:
    """Report on the courses that a channel has been quizzed on or assigned."""
    available = await store.library.available_courses(channel)
    players = await store.channels.players(channel)
    rounds = [each for each in await store.channels.rounds_in(channel) if each.status == "closed"]
    votes = await store.channels.votes_in(rounds)
    course_ids = {*assigned, *(each.course for each in rounds)}
    editions = [edition for edition in available.values() if edition.id in course_ids]
    misconceptions = [stat for edition in editions for stat in _misconceptions(edition, players)]
    mastery = tuple(stat for edition in editions for stat in _mastery(edition, players, now))
    return GroupReport(
        players=len(players),
        quizzes=len({each.quiz for each in rounds}),
        answers=len(votes),
        mastery=mastery,
        withheld=sum(len(edition.course.concepts) for edition in editions) - len(mastery),
        misconceptions=tuple(sorted(misconceptions, key=lambda stat: -stat.share)),
        suspects=tuple(_suspects(available, rounds, votes, await store.channels.flagged(channel))),
    )


def report_csv(report: GroupReport) -> bytes:
    figures = {
        "mean mastery": report.mastery,
        "hold the misconception": report.misconceptions,
        "right on a suspect question": [each.right for each in report.suspects if each.right],
    }
    rows = [
        [kind, each.course, each.name, round(100 * each.share), each.people]
        for kind, stats in figures.items()
        for each in stats
    ]
    return as_csv([["figure", "course", "name", "percent", "people"], *rows])


def _learners_of(
    edition: Edition, players: Sequence[Learner], concept: str
) -> list[CourseKnowledge]:
    learners = (player.knowledge.get(edition.id) for player in players)
    found = [known for known in learners if known and concept in known.skills]
    return found if len(found) >= MIN_PEOPLE else []


def _mastery(edition: Edition, players: Sequence[Learner], now: datetime) -> Iterator[Statistic]:
    for concept in edition.course.concepts:
        if learners := _learners_of(edition, players, concept.id):
            level = fmean(known.mastery(concept.id, now) for known in learners)
            yield Statistic(edition.course.title, concept.title, level, len(learners))


def _misconceptions(edition: Edition, players: Sequence[Learner]) -> Iterator[Statistic]:
    for concept in edition.course.concepts:
        learners = _learners_of(edition, players, concept.id)
        holders = Counter(name for known in learners for name in known.open_misconceptions)
        for each in concept.misconceptions:
            if holders[each.id]:
                yield Statistic(
                    edition.course.title, each.name, holders[each.id] / len(learners), len(learners)
                )


def _suspects(
    editions: Mapping[str, Edition],
    rounds: Sequence[Round],
    learner_votes: Sequence[LearnerVote],
    flagged: set[str],
) -> Iterator[Suspect]:
    item_of = {each.id: (each.course, each.question.item) for each in rounds}
    firsts: dict[tuple[str, str], dict[str, Vote]] = defaultdict(dict)
    order = {each.id: each.at for each in rounds}
    for player, vote in sorted(learner_votes, key=lambda each: order[each[1].round]):
        firsts[item_of[vote.round]].setdefault(player, vote)
    flagged_items = {item_of[named] for named in flagged if named in item_of}
    last_rounds = {item_of[each.id]: each for each in rounds if each.course in editions}
    for item, latest in last_rounds.items():
        votes, right, common_wrong = firsts[item].values(), None, None
        if len(votes) >= MIN_PEOPLE:
            title, share = editions[latest.course].course.title, fmean(vote.right for vote in votes)
            right = Statistic(title, latest.question.prompt, share, len(votes))
            chosen = Counter(vote.matched for vote in votes if not vote.right)
            common_wrong = next((said for said, n in chosen.items() if 2 * n > len(votes)), None)
        if item in flagged_items or (right and right.share < TOO_HARD):
            yield Suspect(latest, item in flagged_items, right, common_wrong)
