"""Replies to talk that no model has understood. Each offers the likeliest way on."""

from bot.actions.lesson import Learn, RemarkAtReading
from bot.actions.talk import SmallTalk
from bot.activities.questions import lifecycle
from bot.activities.talk import screens
from bot.conversation.router import Outcome, Router
from bot.conversation.screens import course_list, ways_on
from bot.conversation.turn import Turn
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.services import catalog
from bot.understanding.subjects import mentioned_concept, mentioned_course

router = Router()


@router.on(SmallTalk)
async def small_talk(action: SmallTalk, turn: Turn) -> Outcome:
    state, learner, text = turn.state, turn.work.learner, action.text
    kind = classify_non_answer(text)
    if asked := state.focused:
        lifecycle.reply_to_remark(turn, asked, text)
        return None
    buttons = ways_on(learner, in_lesson=bool(state.lesson))
    greeting = screens.greeting(buttons, known=bool(learner.course or learner.knowledge))
    editions = (await turn.work.editions()).values()
    concept = None if kind is NonAnswer.LOST else mentioned_concept(editions, text, learner.course)
    if kind is NonAnswer.GREETING:
        turn.reply(greeting)
    elif kind is NonAnswer.PLEASANTRY and learner.course:
        turn.reply(screens.WELCOME)
    elif state.reading:
        return RemarkAtReading(state.reading.id, concept.key if concept else "")
    elif subject := concept or mentioned_course(editions, text, learner.course):
        turn.reply(screens.offer_lesson(subject))
    elif learner.course:
        turn.reply(screens.not_understood(buttons, empty=kind is NonAnswer.EMPTY))
    elif state.labels:  # They have had the greeting.
        turn.reply(course_list(screens.PICK_A_COURSE, await catalog.listed(turn.work), Learn))
    else:
        turn.reply(greeting)
    return None
