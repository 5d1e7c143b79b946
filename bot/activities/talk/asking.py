"""Answering a question by quoting the learner's courses, cards and notes."""

from zlib import crc32

from bot.actions.talk import AskCourse, AskOrElse, Chat, FollowUp, Summarise
from bot.activities.talk import screens
from bot.chat.text import clip
from bot.conversation.router import Outcome, Router
from bot.conversation.state import LastAsked
from bot.conversation.turn import Turn
from bot.learner.evidence import Help
from bot.memory import statements
from bot.services import catalog, homework, search
from bot.understanding.excerpts import openings
from bot.understanding.intents import Intent
from bot.understanding.subjects import Subject, subject_key
from bot.understanding.terms import parse_query

MAX_QUESTION = 500

router = Router()


@router.on(AskCourse, AskOrElse)
async def ask_course(action: AskCourse, turn: Turn) -> Outcome:
    state, question = turn.state, clip(action.question, MAX_QUESTION)
    found = await search.find_passages(
        turn.work,
        question,
        limit=len(action.shown) + 2,
        withhold=state.withheld_questions(),
        prefer=action.topic or state.topic_of_talk(turn.work.now),
        examples=action.examples,
    )
    if not (quotes := [each for each in found if crc32(each.text.encode()) not in action.shown]):
        if isinstance(action, AskOrElse):
            return action.otherwise
        turn.reply(screens.nothing_more(question_open=bool(state.focused)))
        return None
    best, asked = quotes[0], state.focused
    if best.item:
        homework.note_key_shown(turn.work, best.course, best.item)
    helped = asked is not None and asked.stage == "answer"
    if asked and helped:
        asked.help = Help.TUTOR
    if (
        not action.shown
        and parse_query(question).required
        and action.question == turn.event.text.strip()
    ):
        statement = statements.question(question, best.text, best.place, best.concept)
        turn.work.remember(statement, best.course)
    shown = (*action.shown, crc32(best.text.encode()))
    state.last_asked = LastAsked(question, shown, best.course, best.concept, turn.work.now)
    more = AskCourse(question, shown, action.examples, action.topic) if quotes[1:] else None
    mid_reading = bool(state.reading and not asked)
    turn.reply(screens.quote(best, more, helped=helped, mid_reading=mid_reading))
    return None


@router.on(FollowUp)
async def follow_up(action: FollowUp, turn: Turn) -> Outcome:
    """Quote more on the last question, or else on its concept, or on the one on the screen."""
    if not (last := turn.state.recently_asked(turn.work.now)):
        return AskCourse("", examples=action.examples) if turn.state.topic else Chat(Intent.MORE)
    if not last.concept:
        return AskCourse(last.question, last.shown, action.examples)
    on_concept = AskCourse("", last.shown, action.examples, (last.course, last.concept))
    return (
        on_concept
        if action.examples
        else AskOrElse(last.question, last.shown, otherwise=on_concept)
    )


@router.on(Summarise)
async def summarise(action: Summarise, turn: Turn) -> Outcome:
    work, state = turn.work, turn.state
    if state.focused:
        return Chat(Intent.ASK)  # A summary could hold its key.
    notes = [each for each in await catalog.listed(work) if each.course.passages]
    subject = Subject(max(notes, key=lambda e: e.id == work.learner.course)) if notes else None
    if name := action.subject or (subject_key(*state.topic) if state.topic and not notes else ""):
        subject = await catalog.find(work, name)
    if subject and (points := openings(subject.edition.course, subject.concept)):
        turn.reply(screens.summary(subject, points))
    else:
        turn.reply(screens.NOTHING_TO_SUM_UP)
    return None
