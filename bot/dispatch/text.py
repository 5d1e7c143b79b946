"""The one place where typed text becomes an action or an answer. It changes nothing."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.actions.base import Action, FormAction
from bot.actions.classes import EnterClassCode
from bot.actions.codec import decode, encode, for_command
from bot.actions.goal import AnswerPlanQuestion, BookBreak, CorrectScope, NewGoal, PlanQuestion
from bot.actions.lesson import ContinueReading
from bot.actions.library import ImportPaste, SetPace
from bot.actions.menu import RefuseUnknownCommand
from bot.actions.questions import (
    AddMnemonic,
    GiveAnswer,
    GiveUp,
    SelfGrade,
    ShowLastSolution,
    TryCode,
    TypeAnswer,
)
from bot.actions.record import Link, RememberWish
from bot.actions.reminders import ChangeReminderTime, SetZone
from bot.actions.talk import (
    AskOrElse,
    Chat,
    CheckIfAnswer,
    Decide,
    EndSupport,
    OfferSupport,
    TalkWithModel,
)
from bot.activities.questions.answers import as_answer, says_dont_know
from bot.activities.questions.screens import RATINGS
from bot.activities.talk.interpreting import act_on
from bot.chat.commands import COMMANDS
from bot.chat.messages import StoredAction
from bot.chat.text import label_key, plain_words
from bot.conversation.router import NextStep
from bot.conversation.state import OpenQuestion, State
from bot.course.model import Format
from bot.course.question import Question
from bot.dispatch.buttons import Press, find_press
from bot.dispatch.implied import implied_button
from bot.grading import vocabulary
from bot.grading.grader import Grade, grade
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.grading.steps import step_reached
from bot.learner.evidence import Verdict
from bot.reminders.dates import has_date
from bot.services import catalog, goals
from bot.services.unit_of_work import UnitOfWork
from bot.teaching.matching import match_concepts
from bot.understanding.guesses import (
    Attempt,
    asks_why_wrong,
    is_about_code,
    is_attempt,
    is_open_question,
    is_unfinished,
    named_option,
    stated_number,
    without_hedges,
)
from bot.understanding.intents import REQUESTS, Intent, Scores
from bot.understanding.pastes import read_paste
from bot.understanding.requests import read_mnemonic, read_topic_to_teach
from bot.understanding.scope import (
    agrees,
    amends_topics,
    is_correction,
    means_everything,
    numbers_in,
    read_corrections,
)
from bot.understanding.wishes import read_wish

CRISIS_SCORE = 0.35
SURE_REQUEST = 0.5
MIN_REQUEST_WORDS = 3
SURE_AT_A_FORM = 0.8
SHORT_ANSWER = 3
"""A right answer of this many words or fewer is taken with no more thought."""
_SHORT_KINDS = (
    Format.CHOICE,
    Format.MULTI,
    Format.TEXT,
    Format.NUMBER,
    Format.INTERVAL,
    Format.EXPRESSION,
)
_COMMAND = re.compile(r"(/?)([^\W\d]\w*)[.!]?(?:\s+(.*))?", re.DOTALL)
_ALIASES = {"/goal": "plan", "/classes": "class", "/assignments": "assign", "/homework": "assign"}
_SENTENCE = re.compile(
    r"(?i)(me|us|a|an|some|is|was|went|my|the|this|that|it|about|to|for|in|with|more|please|new"
    r"|report|check|time|something|got|are|keep|on(?! \d| here|$))\b"
)
_REASON = re.compile(r"(?i),? (?:because|cause|cos|cuz|since) ")
_EDITS = re.compile(r"(?i)(?:add|drop|remove|leave out|take out) (?!.*\bcards?\b)")
_ABOUT_PLAN = re.compile(r"(?i)\b(?:to|from|in|on|of) (?:my|the) (?:plan|roadmap|goal|exam)\b")
_LINK_CODE = re.compile(r"(?i)`?link (\w{4}-\w{4})`?")
_CLASS_CODE = re.compile(
    r"(?i:.{0,60}\b(?:join|class|code)\b.{0,40}?\b(\w{3}-\w{3}-\w{3})\b.{0,20})|([A-Z\d]{3}(?:-[A-Z\d]{3}){2})"
)
_YES = vocabulary.YES | {"ok", "okay", "sure", "yes please", "do it", "go ahead", "sounds good"}
_NO = vocabulary.NO | {"no thanks", "dont"}
_CANCEL = {"cancel", "cancel that", "never mind", "nevermind", "nvm", "not now", "forget it"}
_WAYS_OUT = (
    *(Intent.QUIZ, Intent.REVIEW, Intent.RESUME, Intent.STOP, Intent.DUE, Intent.PROGRESS),
    *(Intent.HELP, Intent.COURSES, Intent.ERASE, Intent.REMINDERS_OFF, Intent.LEARN),
)
"""The requests that end a wait for any reply."""
_REQUESTS = {
    *_WAYS_OUT,
    *(Intent.REMINDERS_ON, Intent.TAKE_BREAK, Intent.MOCK_EXAM, Intent.SHOW_PLAN),
    *(Intent.WEAK_SPOTS, Intent.HISTORY, Intent.MAKE_CARD, Intent.IMPORT, Intent.EXPORT),
}
_RATINGS = {
    "1": 1,
    "2": 2,
    "3": 3,
    "4": 4,
    "again": 1,
    "forgot": 1,
    "hard": 2,
    "good": 3,
    "easy": 4,
}
_RUN = re.compile(r"(?is)run(?: this| it)?:?(?:\s+((?:```|def |select |with |import |from ).*))?")
_NOT_STEPS = (Intent.SKIP, Intent.HOLD, Intent.REPEAT, Intent.GOODBYE, Intent.STRESS)
_SETTING_FORMS: Mapping[type[FormAction], tuple[Intent, ...]] = {
    NewGoal: (Intent.LEARN, Intent.QUIZ, Intent.REVIEW),
    AnswerPlanQuestion: (),
    CorrectScope: (Intent.MOCK_EXAM,),
    BookBreak: (Intent.TAKE_BREAK, Intent.REMINDERS_OFF),
    ChangeReminderTime: (Intent.REMINDERS_ON,),
    SetZone: (Intent.REMINDERS_ON,),
    SetPace: (Intent.MAKE_CARD,),
}
"""The forms that any request leaves, each with the requests that its own reply can sound like."""
_PLAN_REPLIES: Mapping[PlanQuestion, tuple[Intent, ...]] = {
    "course": (Intent.LEARN, Intent.QUIZ, Intent.REVIEW),
    "date": (Intent.MOCK_EXAM,),
    "off": (Intent.TAKE_BREAK, Intent.REMINDERS_OFF),
    "level": (Intent.LEARN, Intent.PROGRESS, Intent.REVIEW),
}


async def understand(
    text: str, work: UnitOfWork, state: State, awaited: StoredAction | None
) -> Action | Press | NextStep:
    """Work out what some text means, given what is on the screen and what was asked for.

    In order, it is a slash command, the awaited reply, an answer, a bare command, a button's
    label, or else whichever intent it is most like. Distress has been looked for already.
    """
    text = text.strip()
    if text.startswith("/"):
        return _command(text) or RefuseUnknownCommand(text[1:].partition(" ")[0].casefold())
    if code := _LINK_CODE.fullmatch(text):
        return Link(code[1])
    label = await _label(work, state, text)
    expected = decode(awaited) if awaited else None
    if reply := await _as_reply(work, expected, text, label):
        return reply
    if shortcut := _shortcut(state.focused, text):
        return shortcut
    if mnemonic := read_mnemonic(text):
        return AddMnemonic(text=mnemonic)
    may_be_step = state.is_guided(work.now) and (not label or says_dont_know(text))
    if may_be_step and (step := await _as_step(work, state, text)):
        return step
    asked = state.focused
    if (
        asked
        and asked.stage == "answer"
        and (answer := await _at_question(work, asked, text, label))
    ):
        return answer
    return _command(text) or label or await _as_talk(work, state, text)


async def _as_reply(
    work: UnitOfWork, expected: Action | None, text: str, label: Press | None
) -> Action | Press | None:
    """Return the reply to what the tutor last asked for, or None if the text moves on from it."""
    words = plain_words(text)
    match expected:
        case Decide() if words in _YES | _NO | _CANCEL:
            return replace(expected, yes=words in _YES)
        case OfferSupport() if not label and not _command(text):
            return _after_distress(expected, text, await _scores(work, text))
        case TryCode() if not _command(text) and not label:
            return expected.with_text(text)
        case CorrectScope() if agrees(text):
            return expected.with_text(text)
        case FormAction():
            if words in _CANCEL and not label:
                return Decide(encode(expected), yes=False)
            is_prose = expected.accepts_command_words and " " in text
            if named := (None if is_prose else _command(text)) or label:
                return named
            if _is_crisis(scores := await _scores(work, text)):
                return OfferSupport()
            if _fits_form(expected, text) and not _moves_on(expected, text, scores):
                return expected.with_text(text)
    return None


def _after_distress(gentle_reply: OfferSupport, text: str, scores: Scores) -> Action | None:
    """Stay gentle until the learner plainly turns back to studying."""
    intent, score = next(iter(scores.items()))
    if score >= SURE_REQUEST and intent in (Intent.THANKS, Intent.ACKNOWLEDGE):
        return EndSupport()
    if score >= SURE_AT_A_FORM and intent is Intent.ASK:
        return AskOrElse(text, otherwise=gentle_reply)
    is_short_guess = len(text.split()) <= 2 and is_attempt(text, scores) is Attempt.YES
    is_request = score >= SURE_REQUEST and intent in _REQUESTS
    return None if is_short_guess or is_request else gentle_reply


def _moves_on(form: FormAction, text: str, scores: Scores) -> bool:
    """Tell whether text is a request of its own, and not the reply that a form waits for."""
    intent, score = next(iter(scores.items()))
    if isinstance(form, CorrectScope) and is_correction(text):
        # "No reminders" and "why is it only 95%?" have a correction's words too.
        is_other = intent in (Intent.STOP, Intent.ASK) and score >= SURE_AT_A_FORM
        return is_other or intent in (Intent.REMINDERS_ON, Intent.REMINDERS_OFF)
    if not form.accepts_command_words and intent in _WAYS_OUT and score >= SURE_AT_A_FORM:
        return True
    alike = _SETTING_FORMS.get(type(form))
    if alike is None or score < SURE_REQUEST or len(text.split()) < MIN_REQUEST_WORDS:
        return False
    if isinstance(form, AnswerPlanQuestion):
        alike = _PLAN_REPLIES.get(form.question, alike)
    return is_open_question(text) if intent is Intent.ASK else intent in _REQUESTS - {*alike}


def _shortcut(asked: OpenQuestion | None, text: str) -> Action | None:
    """Read 1 to 4 or a rating's name once a card's back is shown, and "run" before some code."""
    if asked and asked.stage == "self-grade" and (place := _RATINGS.get(plain_words(text))):
        return SelfGrade(asked.id, *list(RATINGS.values())[place - 1])
    if asked and asked.stage == "answer" and asked.question.kind.executed:
        run = _RUN.fullmatch(text) if asked.asker.gives_help else None
        return TryCode(asked.id, text=run[1] or "") if run else None
    return None


async def _as_step(work: UnitOfWork, state: State, text: str) -> NextStep | None:
    """Give a reply to the model's guiding question to the model, unless it is plainly more."""
    if asked := state.focused:
        graded = _quick_grade(asked.question, text, without_hedges(text))
        if asked.question.kind.executed:
            graded = await work.deps.sandbox.grade(asked.question, text)
        if _is_right(graded) or (
            graded and asked.question.options and len(text) == 1 and text.isalpha()
        ):
            return None
    intent, score = next(iter((scores := await _scores(work, text)).items()))
    moves_on = intent in (*REQUESTS, *_NOT_STEPS) and score >= SURE_AT_A_FORM
    moves_on |= bool(read_topic_to_teach(text))
    if moves_on or _command(text) or _is_crisis(scores) or read_paste(text) == "notes":
        return None
    if state.reading and plain_words(text) in ("continue", "next"):
        return None
    return NextStep(TalkWithModel(is_step=True))


async def _at_question(
    work: UnitOfWork, asked: OpenQuestion, text: str, label: Press | None
) -> Action | Press | None:
    """Return the action of answering, or None if the text is about something else."""
    question, guess = asked.question, without_hedges(text)
    graded = _quick_grade(question, text, guess)
    # A key can itself be a sentence, even a question. A note on its spelling shows a try at it.
    is_short = len(guess.split()) <= max(SHORT_ANSWER, len(question.answer.split()))
    is_near = graded and question.kind is Format.TEXT and graded.notes
    if graded and (question.options or ((_is_right(graded) or is_near) and is_short)):
        return GiveAnswer(asked.id, graded)
    graded = graded or _grade_inside(question, text, guess)
    if label and label.message.key in asked.messages:
        return label
    if says_dont_know(text):
        return GiveUp(asked.id)
    if question.kind.executed:
        code = text if "\n" in text else guess
        return None if is_about_code(code) else await as_answer(work.deps.sandbox, asked, code)
    is_paste = question.kind in _SHORT_KINDS and not _is_right(graded) and read_paste(text)
    return await _if_attempted(work, asked, text, graded) if graded and not is_paste else None


async def _if_attempted(
    work: UnitOfWork, asked: OpenQuestion, text: str, graded: Grade
) -> Action | None:
    """Answer with text that could be graded, if it was meant as an answer. In doubt, ask."""
    if not plain_words(text):
        return None
    guess = without_hedges(text)
    scores = await _scores(work, text)
    if _is_crisis(scores) and not _is_right(graded):
        return OfferSupport()
    attempt = is_attempt(text, scores)
    if attempt is not Attempt.YES and asked.card and max(scores.values()) < SURE_REQUEST:
        deck = (await catalog.get_version(work, asked.course, asked.edition)).course
        attempt = Attempt.YES if deck.card_answered_by(guess) else attempt
    if attempt is Attempt.NO and (
        _is_right(graded) or await _could_be_the_key(work, asked, guess, scores)
    ):
        attempt = Attempt.UNSURE
    if _is_yes_or_no(text) and not _is_yes_or_no(asked.question.answer.partition(" ")[0]):
        attempt = Attempt.UNSURE  # It is more likely a reply to something else on the screen.
    if attempt is Attempt.YES and _is_other_working(asked, text, graded):
        attempt = Attempt.UNSURE
    if attempt is Attempt.UNSURE:
        return CheckIfAnswer(TypeAnswer(asked.id, text=graded.said or guess))
    return GiveAnswer(asked.id, graded) if attempt is Attempt.YES else None


def _is_other_working(asked: OpenQuestion, text: str, graded: Grade) -> bool:
    """Tell whether text is a first step that the question does not name, and so no miss."""
    if asked.question.kind is not Format.NUMBER or _is_right(graded) or not is_unfinished(text):
        return False
    return not step_reached(asked.question, graded.said, asked.steps_done)


def _grade_inside(question: Question, text: str, guess: str) -> Grade | None:
    """Grade the number that a sentence ends with, or the option that it names."""
    if question.kind is Format.NUMBER:
        inside = stated_number(text)
    else:
        inside = named_option(question.options, guess) if question.kind is Format.CHOICE else None
    return grade(question, inside) if inside else None


def _quick_grade(question: Question, text: str, guess: str) -> Grade | None:
    """Grade the text, or the guess inside its hedges. Code is not run."""
    graded = None if question.kind.executed else grade(question, text)
    guess = _REASON.split(guess)[0] if question.options else guess
    if guess != text and question.kind in _SHORT_KINDS and not _is_right(graded):
        return grade(question, guess) or graded
    return graded


async def _could_be_the_key(
    work: UnitOfWork, asked: OpenQuestion, guess: str, scores: Scores
) -> bool:
    """Tell whether small talk could be a wrong answer, as "goodbye" is when the key is "hello"."""
    key = asked.question.answer
    if next(iter(scores)) in (Intent.SKIP, Intent.HINT, Intent.HOLD, Intent.UNDO):
        return False
    if asked.question.kind is not Format.TEXT or len(guess.split()) > len(key.split()) + 1:
        return False
    return is_attempt(key, await _scores(work, key)) is Attempt.NO


async def _as_talk(work: UnitOfWork, state: State, text: str) -> Action | Press | NextStep:
    if read_paste(text):
        return ImportPaste(text)
    if code := _CLASS_CODE.fullmatch(text):
        return EnterClassCode(text=code[1] or code[2])
    if asks_why_wrong(text) and state.undoable and not work.deps.model.available:
        return ShowLastSolution()
    if wish := read_wish(text):
        return RememberWish(wish)
    if implied := await implied_button(work, state, text):
        return implied
    if correction := await _as_correction(work, state, text):
        return correction
    if classify_non_answer(text) is NonAnswer.GREETING:  # The first prompt must not wait.
        return Chat(Intent.GREETING)
    scores = await _scores(work, text)
    return OfferSupport() if _is_crisis(scores) else await act_on(text, scores, work, state)


async def _as_correction(work: UnitOfWork, state: State, text: str) -> CorrectScope | None:
    """Read "drop chi-square" as a change to the goal, if it names a topic of the goal's courses."""
    draft = state.draft if state.draft and state.draft.message else None
    goal, says_plan = draft.goal if draft else goals.active(work), _ABOUT_PLAN.search(text)
    is_busy = state.focused or state.lesson or state.sitting
    if not goal or not (says_plan or (not is_busy and (draft or _EDITS.match(text)))):
        return None
    if not amends_topics(text) or is_open_question(text):
        return None
    own, (first, *_) = {key for key, _ in goal.concepts}, read_corrections(text)
    courses = {key: each for key, each in (await work.courses()).items() if says_plan or key in own}
    named = match_concepts(first.text, courses)
    # "Remove Spanish" is more likely about the deck itself.
    is_topic = named and (says_plan or len(named) < len(courses[named[0][0]].concepts))
    if is_topic or (draft and (numbers_in(first.text) or means_everything(first.text))):
        return CorrectScope(goal.id if draft else "", text=text)
    return None


async def _scores(work: UnitOfWork, text: str) -> Scores:
    return await work.deps.intents.scores(text)


def _is_crisis(scores: Scores) -> bool:
    intent, score = next(iter(scores.items()))
    return intent is Intent.CRISIS and score >= CRISIS_SCORE


def _is_yes_or_no(text: str) -> bool:
    return plain_words(text) in vocabulary.YES | vocabulary.NO


def _is_right(graded: Grade | None) -> bool:
    return graded is not None and graded.verdict is Verdict.CORRECT


def _command(text: str) -> Action | None:
    found = _COMMAND.fullmatch(text)
    name = found[2].casefold() if found else ""
    if not found or not (known := COMMANDS.get(_ALIASES.get(found[1] + name, name))):
        return None
    slash, argument = found[1], found[3] or ""
    # Without a slash, "forget it", "plan my week" and "exam tomorrow" are talk.
    is_sentence = not known.argument or _SENTENCE.match(argument) or text.endswith("?")
    dated_exam = known.name == "exam" and has_date(argument)
    if not slash and (
        known.for_channels or known.needs_slash or (argument and is_sentence) or dated_exam
    ):
        return None
    return for_command(known.name, argument)


async def _label(work: UnitOfWork, state: State, text: str) -> Press | None:
    """Return the button on offer that has this text as its label."""
    button_id = state.labels.get(label_key(text)) if label_key(text) else None
    press = await find_press(work.store, button_id) if button_id else None
    # The last button to go on from a reading may be long past, so its label is read for its sense.
    return None if press and isinstance(press.action, ContinueReading) else press


def _fits_form(form: FormAction, text: str) -> bool:
    match classify_non_answer(text):
        case NonAnswer.QUESTION:
            return form.accepts_question
        case NonAnswer.DONT_KNOW:
            return form.accepts_dont_know
        case other:
            return other is None
