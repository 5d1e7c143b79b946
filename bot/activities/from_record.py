"""Replies to free speech that come from the learner's record, with no words from a model."""

from contextlib import suppress
from datetime import date, timedelta

from bot.activities.turn import Turn, new_id
from bot.chat.commands import command_button
from bot.chat.days import short_day, spelt, when
from bot.chat.messages import Role
from bot.chat.text import clip, counted
from bot.course.model import Concept
from bot.learner.cards import bring_forward
from bot.learner.evidence import BroughtForward
from bot.learner.facts import FactKind
from bot.learner.mastery import HIGH
from bot.reminders.requests import MAX_PAUSE_DAYS
from bot.reports.progress import progress_of, with_bar
from bot.store.library import Edition

MAX_EPISODES = 12


async def weaknesses(turn: Turn) -> None:
    progress = await progress_of(turn.store, turn.learner, turn.now)
    weak = (c for c in progress.concepts if c.mastery < HIGH)
    weakest = sorted(weak, key=lambda c: c.mastery)[:3]
    traps = [f"⚠️ {trap.name}" for trap in progress.misconceptions if trap.status == "open"]
    lines = [*(with_bar(c.mastery, c.title) for c in weakest), *traps[:5]]
    if lines:
        text = "\n".join(["Going by your answers, these need the most work:", "", *lines])
    else:
        text = (
            "Nothing you've studied is weak just now." if progress.answers else "I can't tell yet."
        )
    label, about = "Next lesson", ""
    if weakest:
        label, about = f"Work on {weakest[0].title}", f"{weakest[0].course} {weakest[0].id}"
    turn.tell(text, command_button(label, "learn", about, Role.CONTINUE))


async def history(turn: Turn, since: str) -> None:
    first = _day(since)
    first = first if first and first <= turn.today else turn.today - timedelta(days=14)
    episodes = await turn.store.facts.held(turn.learner.id, [FactKind.EPISODE], 200)
    dated = [(turn.learner.day(each.at), each.text) for each in reversed(episodes)]
    lines = [f"{short_day(day)}: {clip(text, 120)}" for day, text in dated if day >= first]
    heading = f"Since {first.day} {first:%B}"
    if len(lines) > MAX_EPISODES:
        heading += f", the last {MAX_EPISODES} of {len(lines)}"
    text = "\n• ".join([f"{heading}:", *lines[-MAX_EPISODES:]])
    turn.tell(text if lines else f"{heading} we haven't done anything together.")


def confirm_reminders(turn: Turn, until: str, *, stop: bool) -> None:
    """Offer the change as a button: a model's reading alone changes nothing."""
    if turn.learner.reminders.to is None:
        turn.tell("Reminders are already off.")
    elif stop:
        turn.tell(
            "Turn reminders off?", command_button("Turn off", "reminders", "off", Role.CONFIRM)
        )
    else:
        today, day = turn.now.astimezone(turn.learner.clock).date(), _day(until)
        if day is None or not 0 < (day - today).days <= MAX_PAUSE_DAYS:
            day = today + timedelta(days=7)
        turn.tell(
            f"Pause reminders until {spelt(day)}?",
            command_button("Pause until then", "reminders", f"pause until {day}", Role.CONFIRM),
        )


async def class_result(turn: Turn, message: str, topic: tuple[Edition, Concept] | None) -> None:
    """Keep news from elsewhere, and bring its reviews forward. It is no evidence of mastery."""
    course = topic[0].id if topic else None
    turn.remember(
        FactKind.EPISODE, f"You said: “{clip(message, 300)}”", "you told me", course=course
    )
    if topic is None:
        turn.tell("Thanks, I've noted that. Tell me a topic that you missed and we'll go over it.")
        return
    edition, concept = topic
    entry = BroughtForward(
        id=new_id(), at=turn.now, day=turn.today, course=edition.id, concept=concept.id
    )
    turn.changes.evidence.append(entry)
    # Suspended and retired cards move too, as they do when the log is replayed.
    held = (await turn.store.records.cards_in(turn.learner.id, edition.id)).values()
    changed = [bring_forward(card, entry.day) for card in held if card.concept == concept.id]
    turn.changes.cards |= {(card.course, card.item): card for card in changed}
    cards = [card for card in changed if card.scheduled and card.item in edition.course.items]
    lesson = command_button(
        f"Lesson: {concept.title}", "learn", f"{edition.course.name} {concept.id}"
    )
    if not cards:
        turn.tell(
            f"Noted. We haven't covered {concept.title} yet, so that's a good next step.", lesson
        )
        return
    due = min(card.due for card in cards)
    review = (
        [command_button("Review now", "review", role=Role.CONTINUE)] if due <= turn.today else []
    )
    moved = f"{counted(len(cards), 'question')} on {concept.title}"
    turn.tell(f"Noted. I've brought {moved} forward, due {when(due, turn.today)}.", *review, lesson)


def _day(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None
