from bot.course.model import Difficulty, Format
from bot.course.question import Question
from bot.grading.grader import grade


def question(kind, key, prompt="?", **fields):
    return Question("item", "1", "concept", Format(kind), Difficulty.EASY, prompt, key, **fields)


def outcome(given):
    """A verdict, "ask" if the learner is asked what they meant, or "unread" if it is no answer."""
    return "unread" if given is None else "ask" if given.ask else str(given.verdict)


def misgraded(asked, **typed):
    """Take answers, split at " | ", under the outcome that each should have. Return the misses."""
    outcomes = (
        (text, wanted, outcome(grade(asked, text)))
        for wanted, texts in typed.items()
        for text in texts.split(" | ")
    )
    return {text: got for text, wanted, got in outcomes if got != wanted}
