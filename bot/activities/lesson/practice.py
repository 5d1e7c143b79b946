"""Single questions outside any lesson, written by a model where one can be trusted."""

from bot.actions.lesson import Learn, PracticeAnswered, PracticeSkipped, PracticeUndone, Practise
from bot.activities.lesson import screens
from bot.activities.questions import lifecycle
from bot.activities.questions.screens import UNDONE
from bot.conversation.router import RefusedError, Router
from bot.conversation.screens import course_list, no_cards_yet, ways_on
from bot.conversation.state import OpenQuestion
from bot.conversation.turn import Turn
from bot.services import catalog, questions
from bot.services.unit_of_work import new_id

router = Router()


@router.on(Practise)
async def practise(action: Practise, turn: Turn) -> None:
    work = turn.work
    if (subject := await catalog.find(work, action.subject)) is None:
        turn.reply(course_list(screens.LESSON_FIRST, await catalog.listed(work), Learn))
        return
    if not subject.edition.course.concepts:
        raise RefusedError(no_cards_yet(subject.edition.course))
    edition, question = subject.edition, await questions.practice_question(work, subject, turn.rng)
    title = screens.practice_title(edition.course.by_id[question.concept])
    why = screens.FROM_THE_COURSE if question.authored else screens.WRITTEN_BY_MODEL
    asked = OpenQuestion(
        new_id(), "practice", new_id(), edition.id, edition.version, question, title, why, work.now
    )
    lifecycle.add(turn, asked)
    lifecycle.show(turn, asked)


@router.on(PracticeAnswered, PracticeSkipped)
async def answered(_: PracticeAnswered | PracticeSkipped, turn: Turn) -> None:
    likeliest, *_rest = ways_on(turn.work.learner, in_lesson=bool(turn.state.lesson))
    turn.reply(screens.after_practice(likeliest))


@router.on(PracticeUndone)
async def undone(action: PracticeUndone, turn: Turn) -> None:
    if asked := turn.state.question(action.question):
        lifecycle.show(turn, asked, lead=UNDONE)
