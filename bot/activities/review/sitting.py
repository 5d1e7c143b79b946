"""A sitting from its first card to its summary. The handlers call these."""

from dataclasses import replace
from datetime import timedelta

from bot.activities.questions import lifecycle
from bot.activities.review import screens
from bot.chat.messages import Button
from bot.conversation import screens as shared
from bot.conversation import standings
from bot.conversation.state import MAX_UNDO, Purpose, Sitting
from bot.conversation.turn import Turn
from bot.course.model import Format
from bot.course.question import build_question
from bot.services import catalog, homework, reminders, reviews, study
from bot.services.reviews import QueuedCard
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.understanding.subjects import Subject

BATCH = 20
PREVIEWED = (Format.TEXT, Format.RECALL)
GAP = 4
"""How many other cards come before one that was just shown, or just missed, is asked."""


async def begin(
    turn: Turn, deck: Subject | None = None, *, extra: bool = False, only_new: bool = False
) -> Sitting | None:
    """Start a sitting if anything is due, in place of any that was left unfinished."""
    work, ignored = turn.work, await _settle_open_cards(turn)
    size = reviews.sitting_length(work)
    if not (cards := await reviews.next_sitting(work, deck, size, extra=extra, only_new=only_new)):
        return None
    # A question that has been ignored once is not the one to tempt them with.
    sitting = await begin_with(turn, sorted(cards[:BATCH], key=lambda c: c.key in ignored))
    sitting.deck, sitting.unqueued = deck.key if deck else "", len(cards[BATCH:])
    sitting.extra, sitting.only_new = extra, only_new
    return sitting


async def begin_with(turn: Turn, cards: list[QueuedCard]) -> Sitting:
    """Start a sitting of just these cards."""
    await _settle_open_cards(turn)
    if turn.state.sitting:
        await _close(turn, turn.state.sitting)
    turn.state.sitting = Sitting(study.Run(new_id(), turn.work.today), cards)
    return turn.state.sitting


async def ask_next(turn: Turn, sitting: Sitting, *reminder_buttons: Button, lead: str = "") -> None:
    """Show the next card that is still in its course, or else end the sitting."""
    work, editions = turn.work, await turn.work.editions()
    await _top_up(turn, sitting)
    while sitting.queue:
        card = sitting.queue.pop(0)
        if not (edition := editions.get(card.course)) or card.item not in edition.course.items:
            continue
        concept, item = edition.course.items[card.item]
        sitting.asked = [*sitting.asked[-MAX_UNDO:], card]
        title = screens.card_title(sitting, concept, as_reminder=bool(reminder_buttons))
        shows_first = work.learner.reviews.for_deck(card.course).show_new_first
        is_shown = card.new and card.is_first_turn and shows_first and item.kind in PREVIEWED
        if is_shown and not await homework.is_assigned(work, card.course, card.item):
            homework.note_key_shown(work, *card.key)
            question = build_question(concept, item, turn.rng)
            block = screens.preview(sitting, question, title, lead, reminder_buttons)
            sitting.preview, turn.state.focus = turn.reply(block), None
            return
        purpose: Purpose = "new" if card.new else "review"
        run = sitting.run.id
        asked = lifecycle.open_question(turn, edition, card.item, run, purpose, title, card.why)
        asked.practice, asked.previewed = card.practice, card.previewed
        lifecycle.show(turn, asked, *reminder_buttons, lead=lead)
        return
    await finish(turn, sitting)


async def resume(turn: Turn, sitting: Sitting) -> bool:
    """Show again the card that a sitting is waiting on. Tell whether there is one."""
    if asked := turn.state.question_of(sitting):
        lifecycle.show(turn, asked)
    elif sitting.preview:
        put_back(turn, sitting)
        await ask_next(turn, sitting)
    else:
        return False
    return True


def put_back(turn: Turn, sitting: Sitting) -> None:
    """Return the card on the screen to the front of the queue."""
    if asked := turn.state.question_of(sitting):
        lifecycle.withdraw(turn, asked)
    if asked or sitting.preview:
        sitting.queue.insert(0, sitting.asked.pop())
    sitting.preview = ""


def ask_soon(sitting: Sitting, card: QueuedCard) -> None:
    sitting.queue.insert(GAP, card)


async def finish(turn: Turn, sitting: Sitting) -> None:
    """End a sitting with its summary."""
    if asked := turn.state.question_of(sitting):
        await lifecycle.leave(turn, asked)
    work, changed = turn.work, await _close(turn, sitting)
    if standing := await homework.standing_on(work, sitting.assignment):
        where = standings.listing([standing], work.learner, work.now)
        turn.reply(screens.assignment_summary(changed, where))
        return
    deck = await _deck_of(work, sitting)
    following = await reviews.next_sitting(work, deck)
    starved = await reviews.planned_new_cards(work) if following and not following[0].new else 0
    ahead = await coming_up(turn)
    if deck:
        limit = None if following else await reviews.deck_limit(work, deck)
        summary = screens.deck_summary(deck, changed, ahead, limit)
    else:
        in_lesson = bool(turn.state.lesson)
        summary = screens.summary(changed, ahead, more_due=bool(following), in_lesson=in_lesson)
    turn.reply(screens.with_waiting_new_cards(summary, starved))


async def coming_up(turn: Turn) -> screens.ComingUp:
    """Say when reviews are next due. Cards that are due but held back wait for tomorrow."""
    work, outlook = turn.work, await reminders.outlook(turn.work)
    if outlook.next_review and outlook.next_review <= work.today:
        if await reviews.next_sitting(work):
            return screens.OTHERS_DUE
        outlook = replace(outlook, next_review=work.today + timedelta(days=1))
    return shared.coming_up(outlook, turn.address)


async def _top_up(turn: Turn, sitting: Sitting) -> None:
    """Queue another batch once only cards that are waiting for a second turn are left."""
    if not sitting.unqueued or any(card.is_first_turn for card in sitting.queue):
        return
    work = turn.work
    deck = await _deck_of(work, sitting)
    held = [*sitting.queue, *sitting.left_out]
    size = min(BATCH, sitting.unqueued)
    more = await reviews.next_sitting(
        work, deck, size, held=held, extra=sitting.extra, only_new=sitting.only_new
    )
    sitting.unqueued = sitting.unqueued - size if len(more) == size else 0
    sitting.queue = [*more[:1], *sitting.queue, *more[1:]]


async def _deck_of(work: UnitOfWork, sitting: Sitting) -> Subject | None:
    return await catalog.find(work, sitting.deck, prefer_latest=False) if sitting.deck else None


async def _settle_open_cards(turn: Turn) -> set[tuple[str, str]]:
    """Count the answers that were given and never rated. Return all the cards that were open."""
    left = [asked for asked in turn.state.questions if asked.purpose in ("review", "new")]
    for asked in left:
        if asked.said is not None:
            await lifecycle.leave(turn, asked)
    return {asked.key for asked in left}


async def _close(turn: Turn, sitting: Sitting) -> study.RunSummary | None:
    run, turn.state.sitting = sitting.run, None
    return await study.end_run(turn.work, run, screens.RUN_TITLE) if run.evidence else None
