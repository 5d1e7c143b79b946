"""Free text, understood by a model. It names an intent; code checks it and does the rest."""

from contextlib import suppress
from datetime import date, timedelta

from bot.actions.base import Action
from bot.actions.lesson import Practise, QuizMe
from bot.actions.review import StartReview
from bot.actions.talk import (
    AskOrElse,
    Chat,
    NoteClassResult,
    ShowHistory,
    ShowWeakSpots,
    TalkWithModel,
)
from bot.activities.questions.screens import hint
from bot.activities.talk import screens
from bot.chat.text import clip, plain_words
from bot.conversation.router import NextStep, Outcome, Router
from bot.conversation.state import State
from bot.conversation.turn import Reply, Turn
from bot.course.model import Concept
from bot.grading.answer_leaks import leaks_answer, remove_leaks
from bot.learner.evidence import Help
from bot.llm.guards import MAX_SOURCE, is_safe_to_send, stems, strip_markdown
from bot.llm.model import ModelError, PromptInputs
from bot.llm.tasks import LISTEN, IntentReply
from bot.memory import statements
from bot.reminders.requests import MAX_PAUSE_DAYS
from bot.services import memories
from bot.services.unit_of_work import UnitOfWork
from bot.store.extraction_queue import LearnerMessage
from bot.understanding.intents import Intent
from bot.understanding.subjects import Subject, mentioned_concept

MAX_MESSAGE = 1000
EXCHANGES = 3
MAX_TOPICS = 20
_WORTH_REMEMBERING = ("chat", "question", "new_topic", "class_result")

router = Router()


@router.on(TalkWithModel)
async def talk(_: TalkWithModel, turn: Turn) -> Outcome:
    work, asked, message = turn.work, turn.state.focused, clip(turn.event.text, MAX_MESSAGE)
    named = mentioned_concept((await work.editions()).values(), message, work.learner.course)
    concept = named.concept if named and not asked else await _concept_at_hand(work, turn.state)
    try:
        inputs = await _prompt_inputs(work, turn.state, message, concept)
        reply = await work.model.ask(LISTEN, inputs)
    except ModelError:
        return _without_model(turn.event.text)
    if len(message.split()) > 2 and reply.intent in _WORTH_REMEMBERING:
        _queue_for_memory(work, turn.state, message)
    match reply.intent:
        case "weaknesses":
            return ShowWeakSpots()
        case "history":
            return ShowHistory(_day(reply.day))
        case "pause_reminders" | "stop_reminders":
            turn.reply(_confirm_reminders(work, reply))
        case "class_result" if not message.endswith("?"):
            return NoteClassResult(message)
        case "review" | "quiz" | "fresh_question":
            return _offer_or_start(turn, reply, named)
        case "wants_answer" if asked and asked.stage == "answer":
            turn.reply(screens.offer_answer(asked.id))
        case _:
            return _reply_in_its_words(turn, reply, message, str(inputs))
    return None


async def _prompt_inputs(
    work: UnitOfWork, state: State, message: str, concept: Concept | None
) -> PromptInputs:
    guarded, asked = state.guarded_questions(concept.id if concept else None), state.focused
    texts = [each.text for each in concept.explanations] if concept else []
    editions = sorted((await work.editions()).values(), key=lambda e: e.id != work.learner.course)
    titles = [each.title for edition in editions for each in edition.course.concepts]
    return {
        "today": f"{work.now.astimezone(work.learner.tzinfo):%A %Y-%m-%d}",
        "topics": remove_leaks(". ".join(titles[:MAX_TOPICS]), guarded),
        "source": remove_leaks(next(iter(texts), "")[:MAX_SOURCE], guarded),
        # Not its options, since one of them is the key.
        "open": asked and clip(asked.question.prompt, 600),
        "memories": await memories.for_prompt(work, message, guarded),
        "earlier": [remove_leaks(line, guarded) for line in state.talk],
        "message": message,
    }


async def _concept_at_hand(work: UnitOfWork, state: State) -> Concept | None:
    if asked := state.focused:
        course, version, concept = asked.course, asked.edition, asked.question.concept
    elif current := state.lesson:
        course, version, concept = current.course, current.edition, current.lesson.concept
    else:
        return None
    return (await work.store.library.edition(course, version)).course.by_id[concept]


def _reply_in_its_words(turn: Turn, reply: IntentReply, message: str, ground: str) -> Outcome:
    """Send the model's own reply, if it passes the checks. It counts as help with a question."""
    state, text, chat = turn.state, strip_markdown(reply.reply), reply.intent == "chat"
    asked = state.focused
    echo = plain_words(text) in plain_words(f"{message} {asked.question.prompt if asked else ''}")
    leaks = any(leaks_answer(each, text) for each in state.guarded_questions())
    unanswered = asked if asked and asked.stage == "answer" else None
    if unanswered and leaks and unanswered.question.hint:
        text, chat = hint(unanswered), False
    elif leaks or echo or not is_safe_to_send(text, ground, min_shared=0 if chat else 1):
        return _without_model(turn.event.text)
    helped_with = topic = None
    if unanswered and not chat:
        unanswered.help, helped_with = Help.TUTOR, unanswered.id
    if reply.intent == "new_topic" and reply.topic and stems(reply.topic) & stems(message):
        turn.work.remember(statements.asked_about(topic := clip(reply.topic, 60)))
    turn.reply(screens.model_reply(text, chat=chat, helped_with=helped_with, new_topic=topic))
    lines = [*state.talk, f"learner: {clip(message, 160)}", f"tutor: {clip(text, 240)}"]
    state.talk = lines[-2 * EXCHANGES :]
    return None


def _offer_or_start(turn: Turn, reply: IntentReply, named: Subject | None) -> Outcome:
    action: Action = StartReview()
    if reply.intent == "fresh_question":
        action = Practise(named.key if named else "")
    elif reply.intent == "quiz" and named:
        action = QuizMe(named.key)
    if not (turn.state.lesson or turn.state.focus):
        return NextStep(action)
    turn.reply(screens.confirm_switch(action, named))
    return None


def _without_model(text: str) -> Action:
    return AskOrElse(text, otherwise=Chat(Intent.ASK))


def _confirm_reminders(work: UnitOfWork, reply: IntentReply) -> Reply:
    """Offer the change as a button: a model's reading alone changes nothing."""
    if work.learner.reminders.to is None:
        return screens.ALREADY_OFF
    if reply.intent == "stop_reminders":
        return screens.CONFIRM_OFF
    today, until = work.now.astimezone(work.learner.tzinfo).date(), _day(reply.day)
    if until is None or not 0 < (until - today).days <= MAX_PAUSE_DAYS:
        until = today + timedelta(days=7)
    return screens.confirm_pause(until)


def _queue_for_memory(work: UnitOfWork, state: State, message: str) -> None:
    """Have the message read later for anything worth remembering."""
    activity = state.lesson or state.sitting
    run = activity.run.id if activity else None
    queued = LearnerMessage(message, work.now, work.platform, work.learner.course, run)
    work.changes.message_to_extract = queued
    if state.lesson:
        state.lesson.preferences_changed = True


def _day(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None
