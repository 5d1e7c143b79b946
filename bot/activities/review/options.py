"""Showing and changing how a learner studies each deck."""

import re

from bot.actions import review as actions
from bot.activities.review import option_screens as screens
from bot.chat.messages import Block
from bot.chat.text import clip, plain_words
from bot.conversation.router import RefusedError, Router
from bot.conversation.screens import confidence_setting
from bot.conversation.turn import Turn
from bot.services import catalog, reviews
from bot.store.library import Edition

MAX_A_DAY = 9999
RETENTIONS = range(70, 98)
_NONE = {"none", "no", "off", "no limit", "unlimited"}

router = Router()


@router.on(actions.SetConfidence)
async def set_confidence(action: actions.SetConfidence, turn: Turn) -> None:
    reviews.set_options(turn.work, ask_confidence=action.on)
    turn.reply(confidence_setting(turn.slash, on=action.on))


@router.on(actions.ShowDeckOptions)
async def show_options(action: actions.ShowDeckOptions, turn: Turn) -> None:
    turn.reply(_page(turn, await _deck(turn, action.course)))


@router.on(actions.SetDeckOption)
async def set_option(action: actions.SetDeckOption, turn: Turn) -> None:
    edition = await _deck(turn, action.course)
    if not action.text:
        turn.ask(action, screens.QUESTIONS[action.option])
        return
    reviews.set_deck_options(turn.work, edition.id, **{action.option: _read(action)})
    for asked in (each for each in turn.state.questions if each.course == edition.id):
        asked.question = reviews.with_spelling(turn.work, edition, asked.question)
    turn.redraw()
    turn.reply(_page(turn, edition))


def _read(action: actions.SetDeckOption) -> object:
    words = plain_words(action.text)
    number = re.search(r"(?<![-\d.,])\d{1,6}(?:[.,]\d+)?(?!\d)", action.text)
    value = float(number[0].replace(",", ".")) if number else -1
    match action.option:
        case "show_new_first" | "any_accents":
            return words == "on"
        case "direction" if words in ("forward", "reverse", "both"):
            return words
        case "language":
            return "" if words in _NONE else clip(action.text, 40).title()
        case "retention" if (percent := round(value * 100 if value < 1 else value)) in RETENTIONS:
            return percent / 100
        case "reviews_a_day" if words in _NONE:
            return None
        case "new_a_day" | "reviews_a_day" if 0 <= value <= MAX_A_DAY:
            return int(value)
    raise RefusedError(screens.not_understood(action.option))


async def _deck(turn: Turn, course: str) -> Edition:
    """Return the course named, or else the latest one, or else the first deck."""
    editions = await turn.work.editions()
    decks = [each for each in editions.values() if each.course.deck]
    if course := course or turn.work.learner.course or (decks[0].id if decks else ""):
        return await catalog.get(turn.work, course)
    raise RefusedError(screens.NO_DECK)


def _page(turn: Turn, edition: Edition) -> Block:
    work = turn.work
    return screens.options(
        edition,
        work.learner.reviews,
        reviews.new_a_day(work, edition.id),
        reviews.language_of(work, edition),
    )
