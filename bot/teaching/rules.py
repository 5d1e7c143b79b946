"""The teaching rules. The first that applies wins, and the learner is told its reason."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.teaching.context import LessonContext
from bot.teaching.lesson import Answered, Ask, Rated, Show, Step

MAX_QUESTIONS = 10
MAX_MISSES = 4


class Move(Enum):
    """What the tutor does next."""

    STOP_UNFINISHED = auto()
    RETEST_MISCONCEPTION = auto()
    INTRODUCE = auto()
    EXPLAIN_DIFFERENTLY = auto()
    MOVE_ON = auto()
    REVIEW_PREREQUISITE = auto()
    CHANGE_FORMAT = auto()
    EXPLAIN_MISTAKE = auto()
    ASK = auto()
    REVIEW_LIGHTLY = auto()


@dataclass(frozen=True)
class Rule:
    """When to make a move, and what to say about it. One numbered rule may have two rows."""

    number: int
    applies: Callable[[LessonContext], bool]
    move: Move
    reason: str
    keeps_promise: Callable[[LessonContext, Step], bool] = lambda _context, _step: True
    """Whether the step chosen is what `reason` says. The course may have had nothing like it."""
    plain_reason: str = ""
    """What to say when it is not."""

    def reason_for(self, context: LessonContext, step: Step) -> str:
        return self.reason if self.keeps_promise(context, step) else self.plain_reason


def reached_question_limit(s: LessonContext) -> bool:
    return len(s.lesson.answers) >= MAX_QUESTIONS


def keeps_missing(s: LessonContext) -> bool:
    return s.misses >= MAX_MISSES


def starts_with_misconception(s: LessonContext) -> bool:
    return s.latest is None and s.old_misconception is not None


def is_new(s: LessonContext) -> bool:
    return s.skill is None and not s.shown


def is_unsure(s: LessonContext) -> bool:
    return isinstance(s.latest, Rated) and not s.latest.confidence.high and bool(s.unused)


def has_mastered(s: LessonContext) -> bool:
    steady = s.streak >= 2 and len(s.answers) >= 3
    passing = s.skill is not None and s.skill.is_passing
    return not s.lesson.detours and just_answered_right(s) and steady and passing


def has_no_questions_left(s: LessonContext) -> bool:
    done = {answer.item for answer in s.answers if answer.right}
    is_used_up = all(item.id in done and not item.draw for item in s.concept.questions)
    return not s.lesson.detours and just_answered_right(s) and is_used_up


def finished_detour(s: LessonContext) -> bool:
    # A detour stops short of mastery, which would use up the whole lesson.
    needed = 1 if s.lesson.warming_up and len(s.lesson.detours) == 1 else 2
    return bool(s.lesson.detours) and just_answered_right(s) and s.streak >= needed


def lacks_prerequisite(s: LessonContext) -> bool:
    return just_missed(s) and s.misses >= 2 and s.weak_prerequisite is not None


def stuck_in_one_format(s: LessonContext) -> bool:
    missed_in = [answer.format for answer in s.answers[-2:] if not answer.right]
    return just_missed(s) and len(missed_in) == 2 and missed_in[0] == missed_in[1]


def showed_misconception(s: LessonContext) -> bool:
    return just_missed(s) and s.answers[-1].misconception is not None


def just_missed(s: LessonContext) -> bool:
    return isinstance(s.latest, Answered) and not s.latest.right


def just_answered_right(s: LessonContext) -> bool:
    return isinstance(s.latest, Answered) and s.latest.right


def just_taught(s: LessonContext) -> bool:
    return isinstance(s.latest, Show | Rated)


def is_shown(_: LessonContext, step: Step) -> bool:
    return isinstance(step, Show)


def is_unlike_the_last(s: LessonContext, step: Step) -> bool:
    return not isinstance(step, Ask) or s.course.items[step.item][1].kind != s.answers[-1].format


def is_harder(s: LessonContext, step: Step) -> bool:
    """Tell whether a question is harder than the last, both by its label and as predicted."""
    if not isinstance(step, Ask):
        return False
    last, item = (s.course.items[name][1] for name in (s.answers[-1].item, step.item))
    return item.difficulty.level > last.difficulty.level and s.difficulty(item) > s.difficulty(last)


ANOTHER_TRY = "That one slipped, so here's another try."
RULES = (
    Rule(
        1, reached_question_limit, Move.STOP_UNFINISHED, "Ten questions is plenty for one sitting."
    ),
    Rule(
        1,
        keeps_missing,
        Move.STOP_UNFINISHED,
        "This one is putting up a fight, and a break will help.",
    ),
    Rule(
        2,
        starts_with_misconception,
        Move.RETEST_MISCONCEPTION,
        "This trap caught you before, so here's a fresh go at it.",
    ),
    Rule(
        3,
        is_new,
        Move.INTRODUCE,
        "This is new, so let's meet the idea.",
        is_shown,
        "This is new, so let's see where you stand.",
    ),
    Rule(
        4, is_unsure, Move.EXPLAIN_DIFFERENTLY, "You said you're unsure, so here's another angle."
    ),
    Rule(5, has_mastered, Move.MOVE_ON, "Your answers are right and steady, so this one is done."),
    Rule(5, has_no_questions_left, Move.STOP_UNFINISHED, "That's every question I have on this."),
    Rule(5, finished_detour, Move.MOVE_ON, "That went well, so on with the lesson."),
    Rule(
        6,
        lacks_prerequisite,
        Move.REVIEW_PREREQUISITE,
        "This builds on an earlier idea, so let's firm that up.",
    ),
    Rule(
        7,
        stuck_in_one_format,
        Move.CHANGE_FORMAT,
        "Two alike were hard, so let's change tack.",
        is_unlike_the_last,
        ANOTHER_TRY,
    ),
    Rule(8, showed_misconception, Move.EXPLAIN_MISTAKE, "That answer points to a common trap."),
    Rule(
        8,
        just_missed,
        Move.EXPLAIN_MISTAKE,
        "That one slipped, so let's look at it again.",
        is_shown,
        ANOTHER_TRY,
    ),
    Rule(
        9,
        just_answered_right,
        Move.ASK,
        "That went well, so here's a harder one.",
        is_harder,
        "Here's another, to be sure it holds.",
    ),
    Rule(10, just_taught, Move.ASK, "Using an idea is how it sticks."),
    Rule(11, lambda _: True, Move.REVIEW_LIGHTLY, "You've met this before, so just a refresher."),
)


def decide(context: LessonContext) -> Rule:
    """Return the first rule that applies."""
    return next(rule for rule in RULES if rule.applies(context))
