"""Running a lesson. The rules in `teaching` decide each step, and these carry it out."""

from dataclasses import replace

from bot.actions import lesson as actions
from bot.actions.classes import WorkOnAssignment
from bot.actions.library import ShowDrafts
from bot.actions.review import StudyDeck
from bot.activities.lesson import screens
from bot.activities.lesson.rewording import is_worth_rewording
from bot.activities.questions import lifecycle
from bot.conversation import screens as shared
from bot.conversation import standings
from bot.conversation.router import NextStep, Outcome, RefusedError, Router
from bot.conversation.state import LessonRun, Reading, State
from bot.conversation.turn import Turn
from bot.course.model import Concept, Course
from bot.memory import statements
from bot.services import catalog, goals, homework, memories, recall, reminders, study
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.store.library import Edition
from bot.teaching.context import LessonContext
from bot.teaching.lesson import Answered, Ask, End, Go, Lesson, Rated, Show
from bot.teaching.moves import next_question, next_step, open_with
from bot.teaching.plan import lesson_outline, next_concept
from bot.teaching.preferences import Material
from bot.teaching.rules import Move, decide, is_new, starts_with_misconception
from bot.understanding.subjects import Subject

router = Router()


@router.on(actions.Learn, actions.QuizMe)
async def learn(action: actions.Learn | actions.QuizMe, turn: Turn) -> Outcome:
    work, current, name = turn.work, turn.state.lesson, action.subject
    if not name and not current and (planned := await goals.next_subject(work)):
        name = planned.key
    if not name and not current and (assigned := await homework.most_pressing(work)):
        return WorkOnAssignment(assigned.assignment.id)
    if (subject := await catalog.find(work, name)) is None:
        lead = shared.unknown_subject(action.subject) if action.subject else screens.WHICH_COURSE
        turn.reply(shared.course_list(lead, await catalog.listed(work), type(action)))
        return None
    edition, concept = subject
    if not edition.course.concepts:
        return ShowDrafts(edition.id)
    if edition.course.deck:
        return StudyDeck(subject.key)
    quiz = isinstance(action, actions.QuizMe)
    if current and await _can_resume(work, current, subject):
        if quiz and not turn.state.question_of(current):
            return await _skip_to_a_question(turn, current)
        return await _resume(turn, current)
    if current:
        await _close(turn, current)
    if not concept and (assigned := await homework.most_pressing(work, edition.id)):
        return WorkOnAssignment(assigned.assignment.id)
    concept = concept or next_concept(edition.course, work.knowledge(edition.id), work.now)
    return await _start(turn, edition, concept, questions_first=quiz)


@router.on(actions.LessonAnswered)
async def answered(action: actions.LessonAnswered, turn: Turn) -> Outcome:
    current, answer = turn.state.lesson, action.answer
    if current is None or current.run.id != answer.run:
        return None
    current.before_answer = (answer.id, current.lesson)
    current.lesson = current.lesson.after(
        Answered(
            concept=answer.concept,
            item=answer.item,
            format=action.format,
            difficulty=answer.difficulty,
            right=answer.right,
            helped=answer.help is not None,
            misconception=answer.misconception,
            evidence=answer.id,
        )
    )
    if material := current.lesson.what_just_worked:
        turn.work.remember(
            statements.what_helped(material), current.course, answer.run, [answer.id]
        )
    return await _take_step(turn, current)


@router.on(actions.LessonUndone)
async def undone(action: actions.LessonUndone, turn: Turn) -> Outcome:
    """Go back to before the lesson's latest answer. An earlier one is asked again on its own."""
    current, asked = turn.state.lesson, turn.state.question(action.question)
    if asked and current and current.before_answer and current.before_answer[0] == action.answer.id:
        for later in [q for q in turn.state.questions if q.run == asked.run and q is not asked]:
            lifecycle.withdraw(turn, later)
        _close_reading(turn, await _edition(turn.work, current), current)
        current.lesson, current.before_answer = current.before_answer[1], None
    elif asked:
        asked.purpose, asked.run = "practice", new_id()
    return actions.PracticeUndone(action.question, action.answer)


@router.on(actions.LessonSkipped)
async def skipped(action: actions.LessonSkipped, turn: Turn) -> Outcome:
    if (current := turn.state.lesson) is None or current.run.id != action.run:
        return None
    current.lesson = replace(current.lesson, skipped=(*current.lesson.skipped, action.item))
    return await _take_step(turn, current)


@router.on(actions.ContinueReading, actions.RateReading)
async def go_on(action: actions.ContinueReading | actions.RateReading, turn: Turn) -> Outcome:
    current, reading = _open_reading(turn.state, action.reading)
    _close_reading(turn, await _edition(turn.work, current), current)
    if isinstance(action, actions.RateReading):
        current.lesson = current.lesson.after(Rated(reading.show.concept, action.confidence))
    return await _take_step(turn, current)


@router.on(actions.ShowNextStep)
async def show_next_step(action: actions.ShowNextStep, turn: Turn) -> None:
    current, reading = _open_reading(turn.state, action.reading)
    if reading.position != action.showing:
        raise RefusedError(screens.STEP_SHOWING)
    reading.position += 1
    turn.edit(reading.message, screens.open_reading(await _edition(turn.work, current), reading))


@router.on(actions.ShowCourseWording)
async def show_course_wording(action: actions.ShowCourseWording, turn: Turn) -> None:
    current, reading = _open_reading(turn.state, action.reading)
    edition, reading.reworded = await _edition(turn.work, current), False
    turn.edit(reading.message, screens.open_reading(edition, reading))


@router.on(actions.AdjustChart)
async def adjust_chart(action: actions.AdjustChart, turn: Turn) -> None:
    edition = await catalog.get_version(turn.work, action.course, action.version)
    reading, pressed = turn.state.reading, turn.pressed
    if reading and pressed and reading.message in (pressed.key, pressed.replaces):
        reading.position = action.position
        turn.redraw(screens.open_reading(edition, reading))
    else:
        turn.redraw(screens.chart(edition, edition.course.by_id[action.concept], action.position))


@router.on(actions.RemarkAtReading)
async def remark_at_reading(action: actions.RemarkAtReading, turn: Turn) -> None:
    current, reading = _open_reading(turn.state, action.reading)
    edition = await _edition(turn.work, current)
    turn.reply(screens.remark_at_reading(edition, reading, action))


@router.on(actions.StopLesson)
async def stop_lesson(_: actions.StopLesson, turn: Turn) -> None:
    if turn.state.lesson:
        await _finish(turn, turn.state.lesson, End(passed=False, why=screens.ASKED_TO_STOP))


async def _can_resume(work: UnitOfWork, current: LessonRun, wanted: Subject) -> bool:
    other_concept = wanted.concept and wanted.concept.id != current.lesson.goal
    if current.course != wanted.edition.id or other_concept:
        return False
    # A lesson left on an earlier day gives way to one that can open on what went wrong in it.
    afresh = Lesson(current.lesson.goal, current.lesson.preferences)
    context = _context(work, await _edition(work, current), afresh)
    return current.run.day == work.today or not starts_with_misconception(context)


async def _start(
    turn: Turn, edition: Edition, concept: Concept, *, questions_first: bool
) -> Outcome:
    work, run = turn.work, study.Run(new_id(), turn.work.today)
    wishes = await memories.wishes_for(work, run.id)
    preferences = memories.preferences_in(wishes)
    if questions_first:
        preferences = replace(preferences, order="questions")
    difficulties = await study.learned_difficulties(work, edition, concept)
    lesson = Lesson(concept.id, preferences, difficulties=difficulties)
    current = LessonRun(run, edition.id, edition.version, lesson)
    turn.state.lesson = current
    catalog.select(work, edition.id)
    welcome = screens.welcome_back(await memories.name(work))
    if last := await study.last_run(work):
        greeting = screens.recall_run(welcome, last, work.today)
    else:
        greeting = screens.recall_episode(welcome, await memories.episodes(work, 1))
    recalled = [*wishes, *await memories.notes_on(work, concept)]
    context = _context(work, edition, current.lesson)
    steps = lesson_outline(context)
    if not starts_with_misconception(context) and (
        earlier := await recall.pick_up(work, edition.id, concept, run.id)
    ):
        asked_on = work.learner.day(earlier.asked.at)
        greeting += "\n" + screens.recall_question(earlier, asked_on, work.today)
        if earlier.check:
            current.lesson = open_with(Ask(concept.id, earlier.check.id, screens.A_CHECK), context)
            steps = [screens.CHECK_STEP, *(steps if is_new(context) else steps[-2:])]
    turn.reply(screens.opening(edition.course, concept, greeting.strip(), recalled, steps))
    return await _take_step(turn, current)


async def _resume(turn: Turn, current: LessonRun) -> Outcome:
    edition = await _edition(turn.work, current)
    turn.reply(screens.resuming(edition.course.by_id[current.lesson.goal]))
    if asked := turn.state.question_of(current):
        lifecycle.show(turn, asked)
    elif reading := current.reading:
        _close_reading(turn, edition, current)
        _show_reading(turn, edition, current, replace(reading, reworded=False))
    else:
        return await _take_step(turn, current)
    return None


async def _skip_to_a_question(turn: Turn, current: LessonRun) -> Outcome:
    edition = await _edition(turn.work, current)
    _close_reading(turn, edition, current)
    question = next_question(_context(turn.work, edition, current.lesson), turn.rng)
    current.lesson = replace(current.lesson, queue=(question,))
    return await _take_step(turn, current)


async def _take_step(turn: Turn, current: LessonRun) -> Outcome:
    """Ask the rules for the lesson's next step, and show it."""
    work, edition = turn.work, await _edition(turn.work, current)
    if current.preferences_changed:
        preferences = memories.preferences_in(await memories.wishes_for(work, current.run.id))
        current.lesson = replace(current.lesson, preferences=preferences)
    context = _context(work, edition, current.lesson)
    move = None if current.lesson.queue else decide(context).move
    step, current.lesson = next_step(context, turn.rng)
    changes_plan = move in (Move.REVIEW_PREREQUISITE, Move.CHANGE_FORMAT)
    new_plan = screens.new_plan(lesson_outline(context)) if changes_plan else ""
    if new_plan and not isinstance(step, Go):
        turn.reply(new_plan)
    match step:
        case Go():
            turn.reply(screens.turning_to(edition.course.by_id[step.concept], new_plan, step.why))
            return await _take_step(turn, current)
        case Show():
            reading = Reading(new_id(), step, _first_position(edition.course, step))
            if await is_worth_rewording(work, current.lesson, step):
                current.reading, turn.state.focus = reading, None
                return NextStep(actions.RewordReading(reading.id))
            _show_reading(turn, edition, current, reading)
        case Ask(item=item, why=why):
            difficulty = edition.course.items[item][1].difficulty
            title = screens.question_title(len(current.lesson.answers) + 1, difficulty)
            asked = lifecycle.open_question(
                turn, edition, item, current.run.id, "lesson", title, why
            )
            lifecycle.show(turn, asked)
        case End():
            await _finish(turn, current, step)
    return None


async def _finish(turn: Turn, current: LessonRun, end: End) -> None:
    """End a lesson with its summary."""
    work, edition = turn.work, await _edition(turn.work, current)
    if asked := turn.state.question_of(current):
        await lifecycle.leave(turn, asked)
    changed = await _close(turn, current)
    following = await goals.next_subject(work) or study.next_in_course(work, edition)
    done = Subject(edition, edition.course.by_id[current.lesson.goal])
    coming_up = shared.coming_up(await reminders.outlook(work), turn.address)
    has_model = work.deps.model.available
    turn.reply(screens.summary(done, end, changed, following, coming_up, can_write=has_model))
    assigned = await homework.standings(work, edition.id)
    if going := [
        s for s in assigned if current.lesson.goal in s.score.by_topic and not s.is_passed
    ]:
        turn.reply(standings.listing(going, work.learner, work.now))


async def _close(turn: Turn, current: LessonRun) -> study.RunSummary | None:
    edition = await _edition(turn.work, current)
    _close_reading(turn, edition, current)
    turn.state.lesson = None
    title = screens.run_title(edition.course.by_id[current.lesson.goal])
    return await study.end_run(turn.work, current.run, title)


def _show_reading(turn: Turn, edition: Edition, current: LessonRun, reading: Reading) -> None:
    reading.message = turn.reply(screens.open_reading(edition, reading))
    current.reading, turn.state.focus = reading, None


def _close_reading(turn: Turn, edition: Edition, current: LessonRun) -> None:
    if (reading := current.reading) and reading.message:
        turn.edit(reading.message, screens.closed_reading(edition, reading))
    current.reading = None


def _open_reading(state: State, reading: str) -> tuple[LessonRun, Reading]:
    if state.lesson is None or state.reading is None or state.reading.id != reading:
        raise RefusedError(screens.MOVED_ON)
    return state.lesson, state.reading


def _first_position(course: Course, show: Show) -> int:
    chart = course.by_id[show.concept].chart
    return chart.control.first if chart and show.material is Material.CHART else 0


def _context(work: UnitOfWork, edition: Edition, lesson: Lesson) -> LessonContext:
    return LessonContext(lesson, edition.course, work.knowledge(edition.id), work.now, work.today)


async def _edition(work: UnitOfWork, current: LessonRun) -> Edition:
    return await catalog.get_version(work, current.course, current.edition)
