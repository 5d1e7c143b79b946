"""From each figure in the progress report to the answers that it rests on."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.activities.record import changes
from bot.activities.turn import Handlers, StaleError, Turn
from bot.chat.commands import command_button
from bot.chat.days import short_date
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, paragraphs
from bot.learner.evidence import Answer, Confidence
from bot.reports import calibration, telling
from bot.reports.history import Key, moves
from bot.reports.studies import Studies, studies_of

ANSWERS_A_PAGE = 5
LINES_A_PAGE = 8
MAX_LABEL = 36
MAX_CARDS = 2000
_GONE = "That is no longer in your record."


async def show_topic(turn: Turn, studies: Studies, key: Key, start: str = "") -> None:
    """Show a concept's mastery, and what each answer did to it."""
    if key not in studies.mastery:
        raise StaleError(_GONE)
    steps = await asyncio.to_thread(
        lambda: [(a, telling.step(s)) for a, s in moves(studies.answers) if s.concept == key]
    )
    lead = f"Mastery is {studies.mastery[key]:.0%}: your chance of a right answer without help."
    skill = turn.grasp(key[0]).skills[key[1]]
    if f"{skill.level:.0%}" != f"{studies.mastery[key]:.0%}":
        lead += f" It has faded from {skill.level:.0%} on {short_date(skill.day, turn.today)}."
    lead += f"\n{telling.effort([answer for answer, _ in steps])}"
    study = command_button("Work on this", "learn", " ".join(key), Role.CONTINUE)
    page = StoredAction("progress.topic", " ".join(key), start)
    _answers(turn, page, f"📈 {studies.titles.concept(key)}", lead, steps, study)


async def _topics(turn: Turn, action: StoredAction) -> None:
    studies = await _studies(turn)
    rows = [
        (telling.mastery_line(studies, key), _to("topic", studies.titles.concept(key), key))
        for key in reversed(studies.mastery)
    ]
    _listing(turn, action, "📈 Topics, weakest first", rows, "\n")


async def _topic(turn: Turn, action: StoredAction) -> None:
    await show_topic(turn, await _studies(turn), _key(action), action.value)


async def _traps(turn: Turn, action: StoredAction) -> None:
    studies, rows = await _studies(turn), []
    for key, slip in studies.ledger.items():
        name, story = studies.titles.trap(key), telling.slip_story(slip, turn.today)
        rows.append((f"{'🎉' if slip.resolved else '⚠️'} {name}\n{story}", _to("trap", name, key)))
    _listing(turn, action, "Traps that have caught you", rows, "\n\n")


async def _trap(turn: Turn, action: StoredAction) -> None:
    studies, key = await _studies(turn), _key(action)
    if (slip := studies.ledger.get(key)) is None:
        raise StaleError(_GONE)

    def note(answer: Answer) -> str:
        if answer.id == slip.resolved_by:
            return "resolved it"
        return "showed it" if not answer.right and answer.misconception == key[1] else ""

    about = [
        a for a in studies.answers if a.course == key[0] and key[1] in (a.trap, a.misconception)
    ]
    lead = telling.slip_story(slip, turn.today)
    if not slip.resolved:
        lead += " It's resolved once you get a different question on it right, on a later day."
    title = f"{'🎉' if slip.resolved else '⚠️'} {studies.titles.trap(key)}"
    _answers(turn, action, title, lead, [(answer, note(answer)) for answer in about])


async def _confidence(turn: Turn, action: StoredAction) -> None:
    groups = calibration.by_confidence((await _studies(turn)).answers)
    rows = [
        (
            f"{level.label}: {calibration.score(answers)}",
            # Not the bare label, which typed would be taken for a rating of an open question.
            Button(
                f"When {level.label.lower()}",
                Role.MENU,
                StoredAction("progress.sure", f"{level:d}"),
            ),
        )
        for level, answers in groups.items()
    ]
    _listing(turn, action, "🎯 How sure you were, and how it went", rows, "\n")


async def _sure(turn: Turn, action: StoredAction) -> None:
    level = Confidence(int(action.ref))
    answers = calibration.by_confidence((await _studies(turn)).answers).get(level)
    if not answers:
        raise StaleError(_GONE)
    surprises = "Misses" if level.high else "Right answers"
    ordered = sorted(answers, key=lambda answer: answer.right != level.high)
    lead = f"{calibration.score(answers)}. {surprises} come first."
    _answers(turn, action, f"🎯 When you said “{level.label}”", lead, [(a, "") for a in ordered])


async def _between(turn: Turn, action: StoredAction) -> None:
    start, end = map(datetime.fromisoformat, action.ref.split())
    studies = await _studies(turn)
    answers = [answer for answer in studies.answers if start < answer.at <= end]
    rows = [(a, studies.titles.concept((a.course, a.concept))) for a in answers]
    _answers(turn, action, "🗓️ Your answers", telling.effort(answers), rows)


async def _due(turn: Turn, _: StoredAction) -> None:
    studies, today = await _studies(turn), turn.today
    cards = await turn.store.records.due_cards(turn.learner.id, today + timedelta(7), MAX_CARDS)
    lines, keys = [], Counter[Key]()
    for day, count in list(studies.forecast.items())[:8]:
        topics = Counter((c.course, c.concept) for c in cards if max(c.due, today) == day)
        keys += topics
        names = [f"{studies.titles.concept(key)} {n}" for key, n in topics.most_common(3)]
        names += ["…"] if len(topics) > 3 or topics.total() < count else []
        name = "Today" if day == today else f"{day:%a} {short_date(day, today)}"
        lines += [f"{name}: {count}\n↳ {', '.join(names)}"] if count else []
    later = [day for day in studies.due if day > today]
    if not lines and later:
        lines = [f"Nothing until {short_date(later[0], today)}."]
    known = [key for key, _ in keys.most_common() if key in studies.mastery][:4]
    buttons = [_to("topic", studies.titles.concept(key), key) for key in known]
    why = "A question usually falls due when your chance of recalling it has dropped to about 90%."
    text, onward = "\n".join(lines) or "Nothing is due.", changes.way_on(turn, studies)
    turn.say(Block(Kind.NOTICE, text, "🔁 Due in the next 7 days", why, (onward, *buttons)))


def _listing(
    turn: Turn, page: StoredAction, title: str, rows: Sequence[tuple[str, Button]], gap: str
) -> None:
    start = int(page.value or 0)
    if not (shown := rows[start : start + LINES_A_PAGE]):
        raise StaleError(_GONE)
    text = f"{gap.join(line for line, _ in shown)}\n\nPick one to see the answers behind it."
    buttons = (*(button for _, button in shown), *_more(page, start + len(shown), len(rows)))
    turn.say(Block(Kind.NOTICE, text, title, buttons=buttons))


def _answers(
    turn: Turn,
    page: StoredAction,
    title: str,
    lead: str,
    rows: Sequence[tuple[Answer, str]],
    *buttons: Button,
) -> None:
    """Show a page of answers, each with a note, from the last backwards."""
    start = int(page.value or 0)
    if not (shown := rows[::-1][start : start + ANSWERS_A_PAGE]):
        raise StaleError(_GONE)
    asked = {(each.course, each.question.item) for each in turn.state.questions}
    asked |= (
        {(each.course, each.item) for each in turn.state.exam.paper} if turn.state.exam else set()
    )
    lines = [
        telling.answer_lines(answer, turn.today, note, hidden=(answer.course, answer.item) in asked)
        for answer, note in shown
    ]
    back = command_button("Progress", "progress")
    buttons = (*buttons, *_more(page, start + len(shown), len(rows)), back)
    text = paragraphs("" if start else lead, *lines)
    turn.say(Block(Kind.NOTICE, text, title, buttons=buttons))


def _more(page: StoredAction, seen: int, total: int) -> list[Button]:
    onward = replace(page, value=str(seen))
    return [Button(f"More ({total - seen})", Role.MENU, onward)] if seen < total else []


def _to(what: str, label: str, key: Key) -> Button:
    return Button(
        clip(label, MAX_LABEL), Role.MENU, StoredAction(f"progress.{what}", " ".join(key))
    )


def _key(action: StoredAction) -> Key:
    course, _, name = action.ref.partition(" ")
    return course, name


async def _studies(turn: Turn) -> Studies:
    return await studies_of(turn.store, turn.learner, turn.now)


ACTIONS: Handlers = {
    "progress.topics": _topics,
    "progress.topic": _topic,
    "progress.traps": _traps,
    "progress.trap": _trap,
    "progress.confidence": _confidence,
    "progress.sure": _sure,
    "progress.between": _between,
    "progress.due": _due,
}
