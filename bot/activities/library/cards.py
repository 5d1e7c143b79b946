"""One card or question at a time: looking through them, adding, fixing, suspending, dropping."""

from bot.actions import library as actions
from bot.actions.review import SkipCard, SplitCard
from bot.activities.library import screens
from bot.chat.messages import Block
from bot.chat.text import clip
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.turn import Turn
from bot.course.model import REVERSE_SUFFIX, Concept, Item
from bot.services import catalog, homework, reviews
from bot.services.unit_of_work import UnitOfWork
from bot.understanding.arguments import read_cards

router = Router()


@router.on(actions.ListCards)
async def list_cards(action: actions.ListCards, turn: Turn) -> None:
    edition = await catalog.get(turn.work, action.course)
    items = await catalog.search_cards(turn.work, edition, action.search)
    own = edition.id in await catalog.owned(turn.work)
    turn.reply(screens.card_list(action, edition.course, items, own=own))


@router.on(actions.MyCards)
async def my_cards(_: actions.MyCards, turn: Turn) -> Outcome:
    decks = [each.id for each in await catalog.listed(turn.work) if each.course.deck]
    if turn.work.learner.course in decks:
        return actions.ListCards(turn.work.learner.course)
    return actions.ListCards(decks[0]) if len(decks) == 1 else actions.Courses()


@router.on(actions.SearchCards)
async def search_cards(action: actions.SearchCards, turn: Turn) -> Outcome:
    if action.text:
        return actions.ListCards(action.course, search=clip(action.text, 100))
    turn.ask(action, screens.WHICH_WORDS)
    return None


@router.on(actions.AddCard)
async def add_card(action: actions.AddCard, turn: Turn) -> None:
    if action.course:
        await catalog.get_owned(turn.work, action.course)
    if not action.text:
        turn.ask(action, screens.HOW_TO_ADD)
    elif cards := read_cards(action.text):
        edition, _ = await catalog.add_cards(turn.work, action.course, cards)
        turn.reply(screens.cards_added(edition, cards))
    else:
        raise RefusedError(screens.SIDES_UNCLEAR)


@router.on(actions.AddCards)
async def add_cards(action: actions.AddCards, turn: Turn) -> None:
    edition, _ = await catalog.add_cards(turn.work, "", action.cards)
    turn.reply(screens.cards_added(edition, action.cards))


@router.on(actions.OpenCard)
async def open_card(action: actions.OpenCard, turn: Turn) -> None:
    turn.reply(await _card_screen(turn, action))


@router.on(actions.FixCard)
async def fix_card(action: actions.FixCard, turn: Turn) -> None:
    await _find(turn.work, action)
    await catalog.get_owned(turn.work, action.course)
    if action.text:
        await catalog.fix_card(turn.work, action.course, action.item, {action.side: action.text})
        is_regraded = any(each.rekeyed for each in turn.work.changes.courses.published)
        lead = screens.FIXED_FOR_ALL if is_regraded else screens.FIXED
        turn.reply(await _card_screen(turn, action, lead))
    else:
        turn.ask(action, screens.WHAT_TEXT)


@router.on(SplitCard)
async def split_card(action: SplitCard, turn: Turn) -> Outcome:
    card = actions.DropCard(action.course, action.item)
    await _find(turn.work, card)
    await catalog.get_owned(turn.work, action.course)
    if len(cards := read_cards(action.text)) < 2:
        turn.ask(action, screens.HOW_TO_SPLIT)
        return None
    await catalog.add_cards(turn.work, action.course, cards)
    edition = await catalog.drop_card(turn.work, action.course, _forward(action.item))
    turn.reply(screens.cards_added(edition, cards))
    return SkipCard(action.course, action.item)


@router.on(actions.DropCard)
async def drop_card(action: actions.DropCard, turn: Turn) -> Outcome:
    await _find(turn.work, action)
    edition = await catalog.drop_card(turn.work, action.course, _forward(action.item))
    turn.redraw()
    turn.reply(screens.card_dropped(edition.course))
    return SkipCard(action.course, action.item)


@router.on(actions.SuspendCard)
async def suspend_card(action: actions.SuspendCard, turn: Turn) -> Outcome:
    work, (concept, item) = turn.work, await _find(turn.work, action)
    card = await reviews.card_of(work, action.course, item.id)
    reviews.set_suspended(work, action.course, concept.id, item.id, card, action.suspended)
    turn.redraw()
    turn.reply(screens.card_suspended(action) if action.suspended else screens.UNSUSPENDED)
    return SkipCard(action.course, item.id) if action.suspended else None


async def _card_screen(turn: Turn, action: actions.CardAction, lead: str = "") -> Block:
    work, asked = turn.work, turn.state.focused
    _, item = await _find(work, action)
    card = await reviews.card_of(work, action.course, item.id)
    own = action.course in await catalog.owned(work)
    suspended = bool(card and card.suspended)
    is_open = bool(asked and asked.said is None and asked.key == (action.course, item.id))
    if not is_open:
        homework.note_key_shown(work, action.course, item.id)
    return screens.card(action.course, item, lead, suspended=suspended, own=own, face_down=is_open)


def _forward(item: str) -> str:
    """Return the id of the card that is stored, of which this may be the reverse."""
    return item.removesuffix(REVERSE_SUFFIX)


async def _find(work: UnitOfWork, action: actions.CardAction) -> tuple[Concept, Item]:
    if found := (await catalog.get(work, action.course)).course.items.get(action.item):
        return found
    raise RefusedError(screens.CARD_GONE)
