"""The one place where typed text becomes an action or an answer. It changes nothing."""

import re

from bot.actions.base import Action, FormAction
from bot.actions.codec import decode, for_command
from bot.actions.lesson import ContinueReading, RateReading
from bot.actions.menu import RefuseUnknownCommand
from bot.actions.questions import RateConfidence, ShowHint, TurnCard
from bot.actions.record import RememberWish
from bot.actions.talk import SmallTalk, TalkWithModel
from bot.activities.exam import rules as exam_rules
from bot.activities.questions.answers import as_answer
from bot.chat.commands import COMMANDS
from bot.chat.messages import Role, StoredAction, has_role
from bot.chat.text import label_key, plain_words
from bot.conversation.router import NextStep
from bot.conversation.state import OpenQuestion, State
from bot.course.model import Format
from bot.dispatch.buttons import Press, find_press
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.learner.evidence import Confidence
from bot.services.unit_of_work import UnitOfWork
from bot.understanding.wishes import read_wish

_COMMAND = re.compile(r"(/?)([^\W\d]\w*)[.!]?(?:\s+(.*))?", re.DOTALL)
_SENTENCE = re.compile(r"(?i)(me|us|a|an|some|is|was|went)\b")
_GO_ON = {"next", "go", "go on", "continue", "carry on", "start", "ready"}
_AGREE = {"ok", "okay", "yes", "got it"}
_SKIP = {"skip", "pass"}


async def understand(
    text: str, work: UnitOfWork, state: State, awaited: StoredAction | None
) -> Action | Press | NextStep:
    """Work out what some text means, given what is on the screen and what was asked for.

    In order, it is a slash command, an answer, a bare command, a button's label, the awaited
    reply, a wish, a way of going on, or else talk.
    """
    text = text.strip()
    if text.startswith("/"):
        return _command(text) or RefuseUnknownCommand(text[1:].partition(" ")[0].casefold())
    form, asked = decode(awaited) if awaited else None, state.focused
    label = await _label(work, state, text)
    if asked and asked.stage == "answer" and not form:
        if label and _asks_for_help_with(asked, label):
            return label
        if answer := await as_answer(work.deps.sandbox, asked, text):
            return answer
    is_prose = isinstance(form, FormAction) and form.accepts_command_words and " " in text
    if named := label if is_prose else _command(text) or label:
        return named
    if isinstance(form, FormAction) and _is_reply(form, text):
        return form.with_text(text)
    if wish := read_wish(text):
        return RememberWish(wish)
    if implied := await _implied(work, state, text):
        return implied
    is_talk = classify_non_answer(text) in (None, NonAnswer.QUESTION, NonAnswer.LOST)
    if is_talk and exam_rules.allows(state, TalkWithModel()) and await work.model.is_available():
        return NextStep(TalkWithModel())
    return SmallTalk(text)


def _command(text: str) -> Action | None:
    found = _COMMAND.fullmatch(text)
    if not found or not (known := COMMANDS.get(found[2].casefold())):
        return None
    # Without a slash, "forget it" and "quiz me on variance" are talk.
    if found[3] and not found[1] and (not known.argument or _SENTENCE.match(found[3])):
        return None
    return for_command(known.name, found[3] or "")


async def _label(work: UnitOfWork, state: State, text: str) -> Press | None:
    """Return the button on offer that has this text as its label."""
    button_id = state.labels.get(label_key(text)) if label_key(text) else None
    press = await find_press(work.store, button_id) if button_id else None
    # The last button to go on from a reading may be long past, so `_implied` reads the sense.
    return None if press and isinstance(press.action, ContinueReading) else press


def _asks_for_help_with(asked: OpenQuestion, label: Press) -> bool:
    """At a question in words any label could be the answer, so only these two are buttons."""
    in_words = asked.question.kind in (Format.TEXT, Format.FREE, Format.RECALL)
    return in_words and isinstance(label.action, ShowHint | TurnCard)


def _is_reply(form: FormAction, text: str) -> bool:
    match classify_non_answer(text):
        case NonAnswer.QUESTION:
            return form.accepts_question
        case NonAnswer.DONT_KNOW:
            return form.accepts_dont_know
        case other:
            return other is None


async def _implied(work: UnitOfWork, state: State, text: str) -> Action | Press | None:
    """Take "idk", "ok" and the like as a button, where that is plainly what is meant."""
    doubt, words = _doubt(text), plain_words(text)
    if asked := state.focused:
        is_rating = asked.stage == "confidence"
        return RateConfidence(asked.id, doubt) if is_rating and doubt is not None else None
    if (current := state.lesson) and (reading := current.reading):
        course = (await work.store.library.edition(current.course, current.edition)).course
        # Halfway through an example, what they don't know is the next step.
        stuck = classify_non_answer(text) is NonAnswer.DONT_KNOW and reading.has_more_steps(course)
        if stuck or words in _GO_ON | _AGREE | _SKIP:
            return reading.onward(course)
        return None if doubt is None else RateReading(reading.id, doubt)
    onward = [each for each in state.labels.values() if has_role(each, Role.CONTINUE)]
    if onward and (words in _GO_ON or (words in _AGREE and not work.learner.course)):
        return await find_press(work.store, onward[-1])
    return None


def _doubt(text: str) -> Confidence | None:
    words = plain_words(text)
    is_stuck = classify_non_answer(text) in (NonAnswer.DONT_KNOW, NonAnswer.LOST)
    if not is_stuck or _SKIP & set(words.split()):
        return None
    return Confidence.SHAKY if "sure" in words else Confidence.NO_IDEA
