"""A dialogue with the model. It gives words and names requests; code checks both."""

import re
from collections.abc import Sequence

from bot.actions import talk
from bot.actions.base import Action
from bot.actions.questions import TypeAnswer
from bot.activities.talk import dialogue_screens, screens
from bot.activities.talk.context import Context, gather_context
from bot.activities.talk.interpreting import act_on, clauses_of, several_requests
from bot.activities.talk.requests import action_for
from bot.chat.text import plain_words
from bot.conversation.router import Outcome, Router
from bot.conversation.state import Exchange, LastAsked
from bot.conversation.turn import Turn
from bot.learner.evidence import Help
from bot.llm.errors import Fault, ModelError
from bot.llm.guards import repair
from bot.llm.tasks import CONVERSE, TutorReply
from bot.llm.tools import MakeCard
from bot.memory import statements
from bot.services import checking
from bot.store.extraction_queue import LearnerMessage
from bot.understanding.guesses import Attempt, is_attempt
from bot.understanding.intents import Intent, Scores
from bot.understanding.terms import parse_query
from bot.understanding.tool_requests import requests_from

SURE_OF_A_QUESTION = 0.4
UNLIKELY = 0.05
MAX_REPEATABLE_WORDS = 12
"""A reply this short, such as "Good. What comes next?", may rightly be given twice."""
_ABOUT_A_SUBJECT = (Intent.ASK, Intent.MORE, Intent.EXAMPLE, Intent.ABOUT_QUESTION)
_ABOUT_ONESELF = re.compile(r"\b(?:i|im|ive|my|me|we|our)\b")

router = Router()


@router.on(talk.TalkWithModel)
async def talk_with_model(action: talk.TalkWithModel, turn: Turn) -> Outcome:
    work, message = turn.work, action.message or turn.event.text.strip()
    scores, context = await work.deps.intents.scores(message), await gather_context(turn, message)
    try:
        reply = await _ask(turn, context)
    except ModelError:
        return await _without_model(action, turn, message, scores)
    choices, top = await _choices(turn, reply, message), next(iter(scores))
    is_question = top in _ABOUT_A_SUBJECT and scores[top] >= SURE_OF_A_QUESTION
    doubted = await _doubted(turn, choices, message) if reply.reply or is_question else []
    accepted = [each for each in choices if each not in doubted]
    named = {each.request.intent for each in accepted} | {Intent.ASK}
    accepted += [
        c
        for c in await several_requests(message, work, turn.state)
        if c.request.intent not in named
    ]
    if not reply.reply and not accepted:
        return await _without_model(action, turn, message, scores)
    if top is Intent.ASK and not (reply.cites or reply.guiding or context.has_matches):
        reply = reply.model_copy(update={"beyond": True})
    if reply.reply:
        _send(turn, reply, context, [] if is_question else doubted, is_remark=top is Intent.ASIDE)
    if not action.is_step:
        _remember(turn, reply, context, scores)
    return talk.ActOnAll(tuple(accepted))


async def _ask(turn: Turn, context: Context) -> TutorReply:
    async def check(reply: TutorReply) -> Fault | None:
        cards = [f"{each.front}\n{each.back}" for each in reply.tools if isinstance(each, MakeCard)]
        for text in filter(None, [repair(reply.reply), *cards]):
            if fault := await checking.find_fault(turn.work, text, context.inputs, context.guarded):
                return fault
        if _repeats_earlier_reply(repair(reply.reply), context.message, turn.state.exchanges):
            return Fault.LOOP
        return None if reply.reply or reply.tools else Fault.EMPTY

    return await turn.work.model.ask(CONVERSE, context.inputs, check)


def _repeats_earlier_reply(reply: str, message: str, earlier: Sequence[Exchange]) -> bool:
    """Tell whether a reply is one already given to another message. A weak model sticks on one."""
    return len(reply.split()) > MAX_REPEATABLE_WORDS and any(
        each.tutor == reply and plain_words(each.learner) != plain_words(message)
        for each in earlier
    )


async def _without_model(
    action: talk.TalkWithModel, turn: Turn, message: str, scores: Scores
) -> Outcome:
    """Do as with no model. What may have been only a step is never graded unasked."""
    asked = turn.state.focused
    if action.is_step and asked and is_attempt(message, scores) is not Attempt.NO:
        return talk.CheckIfAnswer(TypeAnswer(asked.id, text=message))
    return await act_on(message, scores, turn.work, turn.state, use_model=False)


async def _choices(turn: Turn, reply: TutorReply, message: str) -> list[talk.Choice]:
    work, asked, choices = turn.work, turn.state.focused, []
    editions = (await work.editions()).values()
    for request in requests_from(reply.tools, message, editions, work.learner, work.now):
        action: Action = await action_for(request, work, turn.state)
        if request.intent is Intent.GUESS and asked and asked.stage == "answer":
            action = talk.CheckIfAnswer(TypeAnswer(asked.id, text=message))
        if not (reply.reply and isinstance(action, talk.Chat)):
            choices.append(talk.Choice(request, action))
    return choices


async def _doubted(turn: Turn, choices: list[talk.Choice], message: str) -> list[talk.Choice]:
    """Return the requests of which rules see no sign in any clause. A weak model invents some."""
    parts = [message, *clauses_of(message)] if choices else []
    readings = [await turn.work.deps.intents.scores(part) for part in parts]
    return [
        each
        for each in choices
        if not isinstance(each.action, talk.CheckIfAnswer)
        and all(scores.get(each.request.intent, 0) < UNLIKELY for scores in readings)
    ]


def _send(
    turn: Turn, reply: TutorReply, context: Context, offers: list[talk.Choice], *, is_remark: bool
) -> None:
    """Send the model's words. At an open question, all but small talk counts as help."""
    state, text = turn.state, repair(reply.reply)
    asked = state.focused if state.focused and state.focused.stage == "answer" else None
    guiding = reply.guiding or (bool(asked) and text.endswith("?"))
    if helped := None if is_remark and not (guiding or reply.cites) else asked:
        helped.help, helped.guided = Help.TUTOR, helped.guided or guiding
    state.add_exchange(Exchange(context.message, text, turn.work.now, guiding))
    offered = screens.offered(offers, turn.work.today)
    cited, mid_reading = context.cited(reply), bool(state.reading and not state.focused)
    turn.reply(
        dialogue_screens.model_reply(
            text, cited, helped, offered, beyond=reply.beyond, mid_reading=mid_reading
        )
    )


def _remember(turn: Turn, reply: TutorReply, context: Context, scores: Scores) -> None:
    """Keep a question with its answer, and have a remark read later for facts about the learner."""
    work, state, message = turn.work, turn.state, context.message
    source = next(iter(context.cited(reply)), None)
    asks = next(iter(scores)) is Intent.ASK or message.endswith("?")
    # At an open question, "can you walk me through it?" is about nothing that lasts.
    is_answered = (source and context.has_matches) or (reply.beyond and not state.focused)
    if asks and is_answered and reply.reply and parse_query(message).required:
        place, concept = (source.place, source.concept) if source else ("", None)
        statement = statements.question(message, repair(reply.reply), place, concept)
        work.remember(statement, source.course if source else None)
        if source:
            state.last_asked = LastAsked(message, (), source.course, concept, work.now)
    if _ABOUT_ONESELF.search(plain_words(message)) and not reply.tools:
        activity = state.lesson or state.sitting
        work.changes.message_to_extract = LearnerMessage(
            message,
            work.now,
            work.platform,
            work.learner.course,
            activity.run.id if activity else None,
        )
