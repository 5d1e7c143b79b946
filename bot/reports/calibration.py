"""How well a learner's confidence matches their results. Pure."""

from collections.abc import Iterable, Sequence

from bot.learner.evidence import Answer, Confidence, Grader

MIN_ANSWERS = 8


def with_confidence(answers: Iterable[Answer]) -> list[Answer]:
    """Keep the answers that have a confidence and were not self-graded."""
    return [a for a in answers if a.confidence is not None and a.grader is not Grader.SELF]


def score(answers: Sequence[Answer]) -> str:
    return f"{sum(a.right for a in answers)} of {len(answers)} right ({_accuracy(answers):.0%})"


def by_confidence(answers: Iterable[Answer]) -> dict[Confidence, list[Answer]]:
    """Group answers by the confidence given, the surest first."""
    counted = with_confidence(answers)
    groups = {level: [a for a in counted if a.confidence is level] for level in Confidence}
    return {level: groups[level] for level in reversed(Confidence) if groups[level]}


def calibration_lines(answers: Iterable[Answer]) -> list[str]:
    """Report accuracy when sure and when unsure, followed by a line of advice."""
    counted = with_confidence(answers)
    sure = [a for a in counted if a.confidence and a.confidence.high]
    unsure = [a for a in counted if not (a.confidence and a.confidence.high)]
    groups = (("When sure", sure), ("When unsure", unsure))
    lines = [f"{name}: {score(group)}" for name, group in groups if group]
    return [*lines, _advice(sure, unsure)] if lines else []


def _advice(sure: Sequence[Answer], unsure: Sequence[Answer]) -> str:
    if len(sure) >= MIN_ANSWERS and _accuracy(sure) < 0.75:
        return "You're often surer than your results. Check once more before you answer."
    if len(unsure) >= MIN_ANSWERS and _accuracy(unsure) > 0.75:
        return "You know more than you think."
    if len(sure) >= MIN_ANSWERS:
        return "When you feel sure, you can mostly trust it."
    return "That's too few sure answers to judge by yet."


def _accuracy(answers: Sequence[Answer]) -> float:
    return sum(answer.right for answer in answers) / len(answers)
