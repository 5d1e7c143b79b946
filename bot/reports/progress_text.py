"""Formats a learner's progress, changes and answers as text for a narrow screen."""

import re
from collections.abc import Sequence
from datetime import date

from bot.chat.days import short_date
from bot.chat.text import clip, counted, paragraphs, quoted
from bot.learner.evidence import Answer, Grader
from bot.learner.ledger import MisconceptionState
from bot.learner.mastery import HIGH
from bot.reports.calibration import calibration_lines
from bot.reports.history import Key, MasteryChange, ProgressChange
from bot.reports.progress import with_bar
from bot.reports.report_data import ReportData

SUMMARY_LINES = 3
SECTION_LINES = 6
MIN_CHANGE = 0.02
NO_MASTERY = "Mastery appears once you've answered some questions here."
NO_CONFIDENCE = "Once you've said how sure you are in a review, I'll show how well that holds up."


def format_summary(data: ReportData) -> str:
    """Summarise progress. The text is complete without the dashboard picture."""
    ledger, titles = data.ledger, data.titles
    high = [key for key, level in data.mastery.items() if round(level, 2) >= HIGH]
    begun = [key for key in high if key in data.partly_seen]
    strong = [key for key in high if key not in data.partly_seen]
    gaps = [key for key in reversed(data.mastery) if key not in high]
    unresolved = [f"• {titles.misconception(k)}" for k, s in ledger.items() if not s.resolved]
    resolved = [f"• {titles.misconception(k)}" for k, s in ledger.items() if s.resolved]
    due, week = data.forecast[data.today], sum(list(data.forecast.values())[1:8])
    reviews = f"Due for review: {due or 'none'} today, then {week or 'none'} in the next 7 days."
    return paragraphs(
        f"{format_totals(data.answers) if data.answers else NO_MASTERY}\n{reviews}",
        _section("💪 Strengths", [mastery_line(data, key) for key in strong], SUMMARY_LINES),
        _section("👍 Good so far", [mastery_line(data, key) for key in begun], SUMMARY_LINES),
        _section("🌱 Needs work", [mastery_line(data, key) for key in gaps], SUMMARY_LINES),
        _section("⚠️ Still to watch", unresolved, SUMMARY_LINES),
        _section("🎉 Behind you", resolved, SUMMARY_LINES),
        _section(
            "🎯 Confidence", calibration_lines(data.answers) or [NO_CONFIDENCE], SUMMARY_LINES
        ),
    )


def format_changes(data: ReportData, change: ProgressChange) -> str:
    titles = data.titles
    concepts = [each for each in change.concepts if titles.has(each.concept)]
    moved = sorted((s for s in concepts if s.before is not None), key=_gain, reverse=True)

    def lines(some: Sequence[MasteryChange]) -> list[str]:
        return [
            f"{titles.concept(s.concept)}: {format_mastery_change(s)}"
            + ("" if s.answers else " (faded)")
            for s in some
        ]

    def misconceptions(keys: Sequence[Key]) -> list[str]:
        return [f"• {titles.misconception(key)}" for key in keys if key in data.ledger]

    sections = paragraphs(
        _section("📈 Up", lines([s for s in moved if _gain(s) >= MIN_CHANGE])),
        _section("🆕 Started", lines([s for s in concepts if s.before is None])),
        _section("📉 Down", lines([s for s in moved[::-1] if _gain(s) <= -MIN_CHANGE])),
        _section("🎉 Behind you", misconceptions(change.resolved)),
        _section("⚠️ To watch", misconceptions(change.opened)),
    )
    return paragraphs(format_totals(change.answers), sections or "Mastery stayed where it was.")


def format_totals(answers: Sequence[Answer]) -> str:
    if not answers:
        return "No answers."
    days, right = len({answer.day for answer in answers}), sum(a.right for a in answers)
    share = f"{right / len(answers):.0%} right"
    return f"{counted(len(answers), 'answer')} on {counted(days, 'day')}, {share}."


def mastery_line(data: ReportData, key: Key) -> str:
    line = with_bar(data.mastery[key], data.titles.concept(key))
    met = data.partly_seen.get(key)
    return f"{line}, on only {met[0]:,} of {met[1]:,} cards" if met else line


def format_mastery_change(change: MasteryChange) -> str:
    return f"{'new' if change.before is None else f'{change.before:.0%}'} → {change.after:.0%}"


def format_misconception(state: MisconceptionState, today: date) -> str:
    times = {1: "once", 2: "twice"}.get(state.times, f"{state.times} times")
    last = "last " if state.times > 1 else ""
    caught = f"Caught you {times}, {last}on {short_date(state.day, today)}."
    if not state.resolved:
        return caught
    return f"{caught} Resolved on {short_date(state.resolved, today)}."


def answer_lines(answer: Answer, today: date, note: str, *, hidden: bool) -> str:
    """Format one past answer. `hidden` omits the content while its question is open."""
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
    if "\n" in text.strip() and ("```" in text or re.search(r"\n[ \t]|\bSELECT\b", text)):
        return quoted(text, limit).rstrip()
    # Truncation could leave a code span unclosed, which would swallow the following lines.
    return clip(text.replace("`", ""), limit)


def _gain(change: MasteryChange) -> float:
    return change.after - (change.before or 0)


def _section(heading: str, lines: Sequence[str], limit: int = SECTION_LINES) -> str:
    rest = [f"… and {len(lines) - limit} more"] if len(lines) > limit + 1 else lines[limit:]
    return "\n".join([heading, *lines[:limit], *rest]) if lines else ""
