"""One card or question at a time: looking through them, adding, fixing, suspending, dropping."""

import asyncio
import re
from collections.abc import Callable
from uuid import uuid4

from bot.activities import asking, review
from bot.activities.own.finding import leading, on_shelf, owned
from bot.activities.own.keeping import suspension
from bot.activities.turn import Handlers, StaleError, Turn
from bot.authoring import revising
from bot.authoring.importers.deck import UnreadableError
from bot.authoring.importers.names import slug
from bot.chat.commands import command_button
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, paragraphs
from bot.course.model import Course, Item
from bot.learner.cards import suspend
from bot.store.library import Edition

PAGE = 8
OWN_DECK = "My cards"
HOW_TO_ADD = "Send it as: question :: answer"
_BETWEEN_SIDES = (
    r"::",
    r"\t",
    r"\n",
    r" \| ",
    r" -> | → ",
    r" = ",
    r" [-–—] ",
    r"(?<=\?) ",
    r"[|;]",
)


async def page(turn: Turn, action: StoredAction) -> None:
    """List some questions. Only its owner may browse a course; others see what they suspended."""
    edition, (place, _, words) = await on_shelf(turn, action.ref), action.value.partition(" ")
    items, start = [item for _, item in edition.course.items.values()], int(place)
    mine = edition.id in await turn.store.library.owned(turn.learner.id)
    if words.casefold() == "suspended" or not mine:
        held = await turn.store.records.cards_in(turn.learner.id, edition.id)
        items = [item for item in items if item.id in held and held[item.id].suspended]
    elif words:
        items = [i for i in items if words.casefold() in f"{i.prompt}\n{i.answer}".casefold()]
    shown = list(enumerate(items[start : start + PAGE], start + 1))
    lines = [f"{n}. {clip(item.prompt, 110)}\n→ {clip(item.answer, 70)}" for n, item in shown]
    buttons = [
        Button(f"#{n}", Role.MENU, StoredAction("cards.open", f"{edition.id}/{item.id}"))
        for n, item in shown
    ]
    if len(items) > start + PAGE:
        more = StoredAction("cards.page", edition.id, f"{start + PAGE} {words}")
        buttons.append(Button("More", Role.MENU, more))
    if mine:
        buttons.append(Button("Search", Role.FORM, StoredAction("cards.search", edition.id)))
    title = f"🗂️ {edition.course.title}: {len(items):,}"
    text = "\n\n".join(lines) or "None found."
    turn.say(Block(Kind.NOTICE, text, title=title, buttons=tuple(buttons)))


async def add_typed(turn: Turn, text: str) -> None:
    """Add a card to the course that the text starts by naming, or else to a deck for such cards."""
    edition, rest = leading((await turn.store.library.owned(turn.learner.id)).values(), text)
    await _add(turn, StoredAction("cards.add", edition.id if edition else "", rest.lstrip(": ")))


async def _add(turn: Turn, action: StoredAction) -> None:
    course = action.ref or await turn.store.library.id_of(turn.learner.id, slug(OWN_DECK))
    edition = (
        await owned(turn, action.ref) if action.ref else (await turn.shelf()).get(course or "")
    )
    if not (text := action.value or turn.typed(action, HOW_TO_ADD)):
        return
    splits = ([side.strip() for side in re.split(gap, text, maxsplit=1)] for gap in _BETWEEN_SIDES)
    if not (sides := next((both for both in splits if len(both) == 2 and all(both)), None)):
        raise StaleError(f"I can't tell the question from the answer. {HOW_TO_ADD}")
    before = edition.course if edition else None
    edition = await _revise(
        turn, course or uuid4().hex, lambda: revising.with_card(before, OWN_DECK, *sides)
    )
    turn.tell(
        f"Added to {edition.course.title}:\n{clip(sides[0], 200)} → {clip(sides[1], 200)}",
        Button("Add another", Role.FORM, StoredAction("cards.add", edition.id)),
        command_button("Study", "learn", edition.id, Role.CONTINUE),
    )


async def _search(turn: Turn, action: StoredAction) -> None:
    if words := turn.typed(action, "Which words shall I look for? Or say “suspended”."):
        await page(turn, StoredAction("cards.page", action.ref, f"0 {clip(words, 100)}"))


async def _open(turn: Turn, action: StoredAction, lead: str = "") -> None:
    edition, item = await _card(turn, action)
    card = await turn.store.records.card(turn.learner.id, edition.id, item.id)
    label, wanted = ("Bring it back", "") if card and card.suspended else ("Suspend", "yes")
    buttons = [Button(label, Role.MENU, StoredAction("cards.suspend", action.ref, wanted))]
    if edition.id in await turn.store.library.owned(turn.learner.id):
        buttons += [
            Button("Fix the question", Role.FORM, StoredAction("cards.fix", action.ref, "prompt")),
            Button("Fix the answer", Role.FORM, StoredAction("cards.fix", action.ref, "answer")),
            Button("Drop it", Role.MENU, StoredAction("cards.drop", action.ref)),
        ]
    answers = "\n".join([f"✅ {item.answer}", *(f"❌ {wrong.answer}" for wrong in item.wrong)])
    parts = (lead, item.prompt, answers, item.passage and f"📄 “{item.passage}”")
    text, files = paragraphs(*parts), asking.pictures(item.pictures)
    turn.say(Block(Kind.NOTICE, text, buttons=tuple(buttons), files=files))


async def _fix(turn: Turn, action: StoredAction) -> None:
    edition, item = await _card(turn, action)
    course = (await owned(turn, edition.id)).course
    if text := turn.typed(action, "What should it say?"):
        await _revise(
            turn, edition.id, lambda: revising.with_fix(course, item.id, action.value, text)
        )
        await _open(turn, action, "Fixed. Its history is kept.")


async def _drop(turn: Turn, action: StoredAction) -> None:
    edition, item = await _card(turn, action)
    course = (await owned(turn, edition.id)).course
    await _revise(turn, edition.id, lambda: revising.without(course, item.id))
    turn.redraw()
    turn.tell(f"Dropped from {course.title}.")
    await review.pass_over(turn, edition.id, item.id)


async def _suspend(turn: Turn, action: StoredAction) -> None:
    edition, item = await _card(turn, action)
    concept, suspended = edition.course.items[item.id][0].id, bool(action.value)
    card = await turn.store.records.card(turn.learner.id, edition.id, item.id)
    entry = suspension(turn, edition.id, concept, item.id, suspended=suspended)
    turn.changes.cards[edition.id, item.id] = suspend(card, entry)
    turn.redraw()
    if suspended:
        undo = Button("Bring it back", Role.MENU, StoredAction("cards.suspend", action.ref))
        turn.tell("Suspended. It won't come up until you bring it back.", undo)
        await review.pass_over(turn, edition.id, item.id)
    else:
        turn.tell("It's back in your reviews.")


async def _revise(turn: Turn, course: str, revision: Callable[[], Course]) -> Edition:
    try:
        return await turn.publish(course, await asyncio.to_thread(revision))
    except UnreadableError as refusal:
        raise StaleError(str(refusal)) from None


async def _card(turn: Turn, action: StoredAction) -> tuple[Edition, Item]:
    course, item = action.ref.split("/")
    edition = await on_shelf(turn, course)
    if item not in edition.course.items:
        raise StaleError("That card has left its course.")
    return edition, edition.course.items[item][1]


ACTIONS: Handlers = {
    "cards.page": page,
    "cards.search": _search,
    "cards.open": _open,
    "cards.add": _add,
    "cards.fix": _fix,
    "cards.drop": _drop,
    "cards.suspend": _suspend,
}
