"""What a class gets wrong, and how each of its questions has fared. Neither names anyone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

from bot.chat.text import clip_prose, plain_words
from bot.course.model import Course
from bot.course.question import build_question
from bot.learner.class_records import ClassAnswer, ItemKey
from bot.reports.group import MIN_PEOPLE, TOO_HARD
from bot.store.class_results import AnswerCount

MAX_WEEKS = 12
MAX_MIX_UPS = 10
MAX_WRONG_ANSWERS = 6


@dataclass(frozen=True)
class Week:
    """How many members met a misconception's questions in a week, and how many fell for it."""

    monday: date
    tested: int
    showed: int


@dataclass(frozen=True)
class CommonMistake:
    """A misconception that a course names, or else a wrong answer that several members gave."""

    key: str
    course: str
    topic: str
    name: str
    explanation: str
    questions: tuple[str, ...]
    tested: int
    showed: int
    holding: int
    """How many of those who showed it have not since answered one of its questions rightly."""
    weeks: tuple[Week, ...]


@dataclass(frozen=True)
class WrongAnswer:
    """One wrong answer, and how many gave it first."""

    said: str
    people: int
    misconception: str


@dataclass(frozen=True)
class QuestionResult:
    """Members' first answers to one question."""

    course: str
    item: str
    topic: str
    prompt: str
    key: str
    is_template: bool
    people: int
    right: int
    in_quizzes: int
    wrong: tuple[WrongAnswer, ...]
    flags: tuple[str, ...]
    """The note of each, which may be empty."""
    voided: bool

    @property
    def looks_broken(self) -> bool:
        is_too_hard = self.people >= MIN_PEOPLE and self.right < TOO_HARD * self.people
        return not self.voided and (bool(self.flags) or is_too_hard)


def mix_ups(answers: Iterable[ClassAnswer]) -> dict[tuple[str, str, str], list[ClassAnswer]]:
    """Group by course, question and wording the commonest wrong answers that no course explains."""
    groups = defaultdict[tuple[str, str, str], list[ClassAnswer]](list)
    for each in answers:
        if not (each.is_right or each.misconception or each.tested) and plain_words(each.said):
            groups[each.course, each.item, " ".join(each.said.casefold().split())].append(each)
    people = {key: len({each.learner for each in group}) for key, group in groups.items()}
    common = sorted((key for key in groups if people[key] > 1), key=lambda key: -people[key])
    return {key: groups[key] for key in common[:MAX_MIX_UPS]}


def common_mistakes(
    answers: Sequence[ClassAnswer], courses: Mapping[str, Course], zone: ZoneInfo
) -> list[CommonMistake]:
    """List a class's mistakes, those that most members still hold first."""
    answers = sorted(answers, key=lambda each: (each.at, each.place))
    about = defaultdict[tuple[str, str], list[ClassAnswer]](list)
    to_item = defaultdict[ItemKey, list[ClassAnswer]](list)
    for each in answers:
        to_item[each.course, each.item].append(each)
        for name in {each.tested, None if each.is_right else each.misconception} - {None}:
            about[each.course, name or ""].append(each)
    found = []
    for (key, name), telling in about.items():
        shown = {each.id for each in telling if not each.is_right and each.misconception == name}
        course = courses.get(key)
        if course and shown and (known := course.misconceptions.get(name)):
            aimed = [i for i, (_, item) in course.items.items() if item.misconception == name]
            asked = tuple(aimed or dict.fromkeys(each.item for each in telling))
            topic = next(c.title for c in course.concepts if known in c.misconceptions)
            about_it = (name, key, topic, known.name, known.explanation, asked)
            found.append(CommonMistake(*about_it, *_spread(telling, shown, zone)))
    for (key, name, _), wrong in mix_ups(answers).items():
        if key in courses and (located := courses[key].items.get(name)):
            (concept, item), said = located, clip_prose(min(each.said for each in wrong), 60)
            title = f"“{said}” for “{clip_prose(item.prompt, 120)}”"
            spread = _spread(to_item[key, name], {each.id for each in wrong}, zone)
            title += "" if item.draw else f", whose key is “{clip_prose(item.answer, 60)}”"
            found.append(
                CommonMistake(
                    name,
                    key,
                    concept.title,
                    title,
                    item.solution * (not item.draw),
                    (name,),
                    *spread,
                )
            )
    return sorted(found, key=lambda each: (-each.holding, -each.showed, each.name))


def _spread(
    answers: Sequence[ClassAnswer], shown: Collection[str], zone: ZoneInfo
) -> tuple[int, int, int, tuple[Week, ...]]:
    tested, showed = defaultdict[date, set[str]](set), defaultdict[date, set[str]](set)
    holding: set[str] = set()
    for each in answers:
        day = each.at.astimezone(zone).date()
        monday = day - timedelta(days=day.weekday())
        if each.id in shown:
            showed[monday].add(each.learner)
            holding.add(each.learner)
        elif each.is_right and each.counts:
            holding.discard(each.learner)
        tested[monday].add(each.learner)
    weeks = tuple(Week(monday, len(tested[monday]), len(showed[monday])) for monday in tested)
    ever_tested, ever_showed = (len(set().union(*each.values())) for each in (tested, showed))
    return ever_tested, ever_showed, len(holding), weeks[-MAX_WEEKS:]


def question_results(
    counts: Iterable[AnswerCount],
    flags: Iterable[tuple[str, str, str]],
    voided: Collection[ItemKey],
    courses: Mapping[str, Course],
) -> list[QuestionResult]:
    """List the questions that were answered, flagged or voided: the suspect, then the hardest."""
    given, notes = (
        defaultdict[ItemKey, list[AnswerCount]](list),
        defaultdict[ItemKey, list[str]](list),
    )
    for count in counts:
        given[count.course, count.item].append(count)
    for key, name, note in flags:
        notes[key, name].append(note)
    results = []
    for key, name in sorted({*given, *notes, *voided}):
        if key not in courses or not (located := courses[key].items.get(name)):
            continue
        own, question = given[key, name], build_question(*located, Random(0))
        result = QuestionResult(
            course=key,
            item=name,
            topic=located[0].title,
            prompt=question.prompt,
            key=question.key,
            is_template=bool(question.drawn),
            people=sum(each.people for each in own),
            right=sum(each.people for each in own if each.is_right),
            in_quizzes=sum(each.people for each in own if each.in_quiz),
            wrong=_wrong_answers(own, courses[key], is_template=bool(question.drawn)),
            flags=tuple(notes[key, name]),
            voided=(key, name) in voided,
        )
        results.append(result)
    # Adding a right answer and a wrong one keeps a question that few have met from the top.
    return sorted(
        results,
        key=lambda r: (not r.looks_broken, r.voided, (r.right + 1) / (r.people + 2), -r.people),
    )


def _wrong_answers(
    counts: Iterable[AnswerCount], course: Course, *, is_template: bool
) -> tuple[WrongAnswer, ...]:
    """Count wrong answers alike but for case. A template's differ, so they go by misconception."""
    people, spelled = Counter[tuple[str, str]](), dict[str, str]()
    for each in (each for each in counts if not each.is_right):
        known = course.misconceptions.get(each.misconception or "")
        said = "" if is_template and known else clip_prose(each.said, 200)
        said = spelled.setdefault(said.casefold(), said)
        people[said, known.name if known else ""] += each.people
    commonest = people.most_common(MAX_WRONG_ANSWERS)
    return tuple(WrongAnswer(said, count, name) for (said, name), count in commonest)
