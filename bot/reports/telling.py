"""Progress in words, for a narrow screen."""

from collections.abc import Sequence
from datetime import date

from bot.chat.days import short_date
from bot.chat.text import clip, counted, paragraphs
from bot.learner.evidence import Answer, Grader
from bot.learner.ledger import Slip
from bot.learner.mastery import HIGH
from bot.reports.calibration import calibration
from bot.reports.history import Change, Key, Shift
from bot.reports.progress import with_bar
from bot.reports.studies import Studies

FEW = 3
SEVERAL = 6
NOTICEABLE = 0.02
UNMEASURED = "Mastery appears once you've answered some questions here."
UNRATED = "Once you've said how sure you are in a review, I'll show how well that holds up."


def standing(studies: Studies) -> str:
    """Say how it is going. It leaves out nothing that matters if the picture cannot be seen."""
    ledger, titles = studies.ledger, studies.titles
    high = (key for key, level in studies.mastery.items() if round(level, 2) >= HIGH)
    strong = [key for key in high if key not in studies.partly_met]
    gaps = [key for key in reversed(studies.mastery) if key not in strong]
    traps = [f"• {titles.trap(key)}" for key, slip in ledger.items() if not slip.resolved]
    past = [f"• {titles.trap(key)}" for key, slip in ledger.items() if slip.resolved]
    due, week = studies.forecast[studies.today], sum(list(studies.forecast.values())[1:8])
    reviews = f"Due for review: {due or 'none'} today, {week or 'none'} in the next 7 days."
    return paragraphs(
        f"{effort(studies.answers) if studies.answers else UNMEASURED}\n{reviews}",
        _section("💪 Strengths", [mastery_line(studies, key) for key in strong], FEW),
        _section("🌱 Needs work", [mastery_line(studies, key) for key in gaps], FEW),
        _section("⚠️ Still to watch", traps, FEW),
        _section("🎉 Behind you", past, FEW),
        _section("🎯 Confidence", calibration(studies.answers) or [UNRATED], FEW),
    )


def what_changed(studies: Studies, change: Change) -> str:
    titles = studies.titles
    shifts = [shift for shift in change.shifts if titles.has(shift.concept)]
    moved = sorted((s for s in shifts if s.before is not None), key=_gain, reverse=True)

    def lines(some: Sequence[Shift]) -> list[str]:
        return [
            f"{titles.concept(s.concept)}: {step(s)}{'' if s.answers else ' (faded)'}" for s in some
        ]

    def traps(keys: Sequence[Key]) -> list[str]:
        return [f"• {titles.trap(key)}" for key in keys if key in studies.ledger]

    sections = paragraphs(
        _section("📈 Up", lines([s for s in moved if _gain(s) >= NOTICEABLE])),
        _section("🆕 Started", lines([s for s in shifts if s.before is None])),
        _section("📉 Down", lines([s for s in moved[::-1] if _gain(s) <= -NOTICEABLE])),
        _section("🎉 Behind you", traps(change.resolved)),
        _section("⚠️ To watch", traps(change.opened)),
    )
    return paragraphs(effort(change.answers), sections or "Mastery stayed where it was.")


def effort(answers: Sequence[Answer]) -> str:
    if not answers:
        return "No answers."
    days, right = len({answer.day for answer in answers}), sum(a.right for a in answers)
    share = f"{right / len(answers):.0%} right"
    return f"{counted(len(answers), 'answer')} on {counted(days, 'day')}, {share}."


def mastery_line(studies: Studies, key: Key) -> str:
    line = with_bar(studies.mastery[key], studies.titles.concept(key))
    met = studies.partly_met.get(key)
    return f"{line}, on only {met[0]:,} of {met[1]:,} cards" if met else line


def step(shift: Shift) -> str:
    return f"{'new' if shift.before is None else f'{shift.before:.0%}'} → {shift.after:.0%}"


def slip_story(slip: Slip, today: date) -> str:
    times = {1: "once", 2: "twice"}.get(slip.times, f"{slip.times} times")
    caught = (
        f"Caught you {times}, {'last ' if slip.times > 1 else ''}on {short_date(slip.day, today)}."
    )
    return f"{caught} Resolved on {short_date(slip.resolved, today)}." if slip.resolved else caught


def answer_lines(answer: Answer, today: date, note: str, *, hidden: bool) -> str:
    """Show one answer as evidence. `hidden` keeps it from giving an open question away."""
    remarks = (
        short_date(answer.day, today),
        note,
        answer.confidence.label if answer.confidence is not None else "",
        "with help" if answer.help else "",
        "marked by you" if answer.grader is Grader.SELF else "",
    )
    heading = f"{'✅' if answer.right else '❌'} {' · '.join(filter(None, remarks))}"
    if hidden:
        return f"{heading}\nThis question is open just now, so I'm not showing it."
    lines = [heading, _quoted(answer.shown, 240)]
    if answer.said or answer.grader is not Grader.SELF:
        lines.append(f"You: {_quoted(answer.said, 80) or 'I don’t know'}")
    if not answer.right:
        lines.append(f"Answer: {_quoted(answer.key, 80)}")
    return "\n".join(lines)


def _quoted(text: str, limit: int) -> str:
    # Cutting could leave code open, and it would swallow the lines that follow.
    return clip(text.replace("`", ""), limit)


def _gain(shift: Shift) -> float:
    return shift.after - (shift.before or 0)


def _section(heading: str, lines: Sequence[str], most: int = SEVERAL) -> str:
    rest = [f"… and {len(lines) - most} more"] if len(lines) > most + 1 else lines[most:]
    return "\n".join([heading, *lines[:most], *rest]) if lines else ""
