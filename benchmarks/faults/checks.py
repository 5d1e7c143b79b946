"""What must hold once the faults are over. Each check yields what is wrong."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from datetime import date

from sqlalchemy import select

from benchmarks.faults.far import FarEnd
from benchmarks.faults.learners import Learner
from benchmarks.faults.web import Browsers
from bot.actions.codec import decode
from bot.chat.messages import BUTTON_ID, message_of
from bot.learner.knowledge import effective_answers, replay
from bot.store.schema import outbox, reminders
from bot.store.store import Store
from tests.rig.stage import SeenButton


async def answers_stored_once(store: Store, far: FarEnd, who: Learner) -> AsyncIterator[str]:
    """Questions are told apart by their options, which is all that a press and an answer share."""
    pressed, vouched, said = defaultdict(set), defaultdict(set), defaultdict(set)
    for interaction, named in who.choices:
        message, _ = await store.outbox.find(BUTTON_ID.fullmatch(named)["message"])
        button = next(each for each in message.buttons if each.id == named)
        options = tuple(each.label for each in message.buttons if each.role == "choice")
        pressed[options].add(decode(button.action).question)
        said[options].add(button.label)
        if interaction in far.vouched_for:
            vouched[options].add(decode(button.action).question)
    learner = (await store.records.load(far.address(who.name))).learner
    log = await store.records.log(learner.id) if learner else []
    answers = [answer for answer in effective_answers(log) if answer.options]
    stored = Counter(answer.options for answer in answers)
    for options in {*pressed, *stored}:
        if stored[options] < len(vouched[options]):
            yield f"{who.name} lost an acknowledged answer among {options}"
        if stored[options] > len(pressed[options]):
            yield f"{who.name} has more answers than they gave among {options}"
    for answer in answers:
        if answer.said not in said[answer.options]:
            yield f"{who.name} never said {answer.said!r}"


async def evidence_replays(store: Store, far: FarEnd, name: str) -> AsyncIterator[str]:
    if learner := (await store.records.load(far.address(name))).learner:
        knowledge, cards = replay(await store.records.log(learner.id))
        stored = await store.records.due_cards(learner.id, date.max)
        if knowledge != learner.knowledge or set(cards.values()) != set(stored):
            yield f"{name}'s evidence does not replay to what is stored"


async def reminded_once(store: Store, far: FarEnd, name: str) -> AsyncIterator[str]:
    learner = (await store.records.load(far.address(name))).learner
    rows = await store.database.rows(select(reminders.c.outcome).filter_by(learner=learner.id))
    outcomes = [row.outcome for row in rows]
    shown = [seen for seen in far.screen(name) if "⏰" in seen.text]
    times = 1 if shown and far.may_be_doubled(shown[0].buttons[0]) else len(shown)
    if (outcomes, times) != ((["failed"], 0) if name in far.cursed else (["sent"], 1)):
        yield f"{name} was shown {len(shown)} reminders, recorded as {outcomes}"


async def buttons_are_their_own(store: Store, far: FarEnd, name: str) -> AsyncIterator[str]:
    for named, copies in _copies_of_buttons(far, name).items():
        if sum(not far.may_be_doubled(button) for button in copies) > 1:
            yield f"{name} was sent one message {len(copies)} times"
        if parts := BUTTON_ID.fullmatch(named):
            message, _ = await store.outbox.find(parts["message"])
            if message.to.user != far.address(name).user:
                yield f"{name} was sent somebody else's message"


async def stored_messages(store: Store, web: Browsers, name: str) -> list[int]:
    """List the ids of what was written to someone, without using the web's own queries."""
    query = select(outbox.c.seq).filter_by(conversation=web.address(name).conversation)
    return [row.seq for row in await store.database.rows(query.order_by(outbox.c.seq))]


async def every_message_arrived(store: Store, web: Browsers, name: str) -> AsyncIterator[str]:
    browser, transcript = web.open[name], await web.transcript(name)
    stored = await stored_messages(store, web, name)
    if (shown := sorted({block["id"] for block in transcript})) != stored:
        yield f"{name}'s transcript has {len(shown)} messages, and the database {len(stored)}"
    if browser.streamed != transcript:
        counts = f"{len(browser.streamed)} blocks against {len(transcript)}"
        yield f"{name}'s stream differs from their transcript, with {counts}"
    if any(block not in transcript for block in browser.replied):
        yield f"{name} got a reply that is not in their transcript"
    heard = [block["text"] for block in transcript if block["kind"] == "you"]
    if heard != browser.typed:
        counts = f"{len(browser.typed)} typed and {len(heard)} heard"
        yield f"{name}'s messages were not each heard once and in order: {counts}"


def count_doubled(far: FarEnd, name: str) -> int:
    """Count the messages with buttons that someone was shown more than once."""
    doubled = (named for named, copies in _copies_of_buttons(far, name).items() if len(copies) > 1)
    return len(set(map(message_of, doubled)))


def secrets_kept(far: FarEnd, name: str, learners: list[Learner]) -> Iterator[str]:
    shown = "\n".join(seen.text for seen in far.screen(name)).casefold()
    for other in learners:
        if other.name != name and other.secret in shown:
            yield f"{name} saw {other.name}'s text"


def _copies_of_buttons(far: FarEnd, name: str) -> dict[str, list[SeenButton]]:
    copies = defaultdict(list)
    for button in (button for seen in far.screen(name) for button in seen.buttons):
        copies[far.button_id(button)].append(button)
    return copies
