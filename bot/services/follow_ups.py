"""Acting on one of a class's common mistakes, with a quiz or an assignment on its questions."""

from datetime import UTC, datetime, timedelta

from bot.chat.events import Event, Signal
from bot.chat.text import clip
from bot.learner.class_records import Classroom
from bot.services import assignments, class_reports
from bot.services.class_access import as_teacher
from bot.services.class_errors import Cause, ClassError
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.understanding.assignment_requests import END_OF_DAY

TIME_ALLOWED = timedelta(days=7)
MAX_QUIZ_QUESTIONS = 30


async def assign(
    work: UnitOfWork, class_id: str, course: str, key: str
) -> tuple[Classroom, assignments.Outline]:
    """Set everyone the questions on a mistake, due in a week."""
    classroom = await as_teacher(work, class_id)
    mistake = await class_reports.common_mistake(work, class_id, course, key)
    for each in await assignments.current(work, classroom):
        is_same = (
            each.narrowed and each.course == course and {*each.questions} <= {*mistake.questions}
        )
        if is_same and each.due and each.due > work.now:
            raise ClassError(Cause.ALREADY_ASSIGNED, each.title)
    day = (work.now.astimezone(classroom.tzinfo) + TIME_ALLOWED).date()
    plan = assignments.Plan(
        course=course,
        questions=mistake.questions,
        # The name of a wrong answer would give away which one it is.
        title=clip(f"Another look: {mistake.topic}", assignments.MAX_TITLE),
        due=datetime.combine(day, END_OF_DAY, classroom.tzinfo).astimezone(UTC),
    )
    return classroom, await assignments.assign(work, classroom, plan)


async def quiz(work: UnitOfWork, class_id: str, course: str, key: str) -> None:
    """Have the class's channel start a quiz on a mistake's questions."""
    if not (channel := (await as_teacher(work, class_id)).channel):
        raise ClassError(Cause.NO_CHANNEL)
    mistake = await class_reports.common_mistake(work, class_id, course, key)
    about = " ".join([work.learner.id, course, *mistake.questions[:MAX_QUIZ_QUESTIONS]])
    work.changes.events.append(Event(new_id(), work.now, channel, about, signal=Signal.QUIZ))
