"""Words that stand for a button, such as "ok" at an explanation."""

import re

from bot.actions import library
from bot.actions.base import Action
from bot.actions.lesson import RateReading
from bot.actions.questions import RateConfidence
from bot.actions.review import CardPreviewed
from bot.chat.messages import Role, has_role, opens_form
from bot.chat.text import plain_words
from bot.conversation.state import State
from bot.dispatch.buttons import Press, find_press
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.learner.evidence import Confidence
from bot.services import catalog
from bot.services.unit_of_work import UnitOfWork

_DROP_SOME = re.compile(
    r"(?i)(?:keep\b.*?\b(?:except|but|apart from)|drop(?= (?:number |#)?\d| .* one$)) (.+)"
)
_KEEP = re.compile(
    r"(?:(?:yes|ok|just) )?keep(?: (?:them|it|these|those|all|of|both|everything|please))+"
)
_GO_ON = re.compile(
    r"(?:(?:ok|okay|yes|sure|got it|thanks|please) )*"
    r"(?:next|go|go on|continue|carry on|start|ready)(?: please| then)?"
)
_KNOWN = {
    "i know this",
    "i know this one",
    "i know that",
    "i already know it",
    "i already know this",
}
_AGREE = {"ok", "okay", "yes", "got it"}


async def implied_button(  # noqa: C901
    work: UnitOfWork, state: State, text: str
) -> Action | Press | None:
    """Take "idk", "ok" and the like as a button, where that is plainly what is meant."""
    kind, words = classify_non_answer(text), plain_words(text)
    confidence = Confidence.SHAKY if "sure" in words else Confidence.NO_IDEA
    is_stuck = kind in (NonAnswer.DONT_KNOW, NonAnswer.LOST)
    goes_on, agrees = _GO_ON.fullmatch(words), words in _AGREE
    if asked := state.focused:
        return (
            RateConfidence(asked.id, confidence)
            if is_stuck and asked.stage == "confidence"
            else None
        )
    if (current := state.lesson) and (reading := current.reading):
        course = (await catalog.get_version(work, current.course, current.edition)).course
        # Halfway through an example, what they don't know is the next step.
        if goes_on or agrees or (kind is NonAnswer.DONT_KNOW and reading.has_more_steps(course)):
            return reading.onward(course)
        return RateReading(reading.id, confidence) if is_stuck else None
    if (sitting := state.sitting) and sitting.preview:
        card, courses = sitting.asked[-1], await work.courses()
        found = courses[card.course].items.get(card.item) if card.course in courses else None
        is_copied = found and words == plain_words(found[1].answer)
        if goes_on or agrees or words in _KNOWN or is_copied:
            return CardPreviewed(sitting.run.id, card.item, known=words in _KNOWN)
    if dropped := _DROP_SOME.fullmatch(text):
        for button in (each for each in reversed(state.labels.values()) if opens_form(each)):
            press = await find_press(work.store, button, dropped[1])
            if press and isinstance(press.action, library.KeepDraftsExcept):
                return press
    onward = [each for each in state.labels.values() if has_role(each, Role.CONTINUE)]
    for button in reversed(onward) if _KEEP.fullmatch(words) else ():
        press = await find_press(work.store, button)
        if press and isinstance(press.action, library.KeepDrafts | library.DecideDraft):
            return press
    if onward and (goes_on or (agrees and not work.learner.course)):
        return await find_press(work.store, onward[-1])
    return None
