"""A lesson: the rules decide each step, and this carries it out."""

from dataclasses import replace

from bot.activities import (
    asking,
    choosing,
    materials,
    menu,
    reminders,
    review,
    runs,
    verdicts,
    wishes,
    wording,
)
from bot.activities.goal import goals
from bot.activities.recall import recollection
from bot.activities.state import LessonRun, OpenQuestion, Reading, Run
from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.commands import command_button
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, paragraphs
from bot.course.model import Concept
from bot.learner.evidence import Answer, Confidence
from bot.learner.facts import FactKind
from bot.store.library import Edition
from bot.teaching.lesson import Answered, Ask, End, Go, Lesson, Rated, Show
from bot.teaching.moves import next_step
from bot.teaching.plan import next_concept, plan
from bot.teaching.preferences import WORKED
from bot.teaching.rules import Move, decide, opens_on_a_trap
from bot.teaching.standing import Standing


async def answered(turn: Turn, asked: OpenQuestion, answer: Answer) -> None:
    """Go on from an answer, if its lesson is still under way."""
    current = turn.state.lesson
    if current is None or current.run.id != asked.run:
        return
    current.lesson = current.lesson.after(
        Answered(
            concept=answer.concept,
            item=answer.item,
            format=asked.question.kind,
            difficulty=answer.difficulty,
            right=answer.right,
            helped=answer.help is not None,
            misconception=answer.misconception,
            evidence=answer.id,
        )
    )
    if material := current.lesson.what_just_worked:
        turn.remember(
            FactKind.PREFERENCE,
            f"When stuck, {WORKED[material]} helps.",
            "you got the next question right after one",
            slot="worked",
            value=material,
            course=current.course,
            run=current.run.id,
            evidence=[answer.id],
        )
    await _go_on(turn, current)


async def finish(turn: Turn, current: LessonRun, end: End | None) -> None:
    """End a lesson with its summary, or with none if another is taking its place."""
    edition = await _edition(turn, current)
    goal = edition.course.by_id[current.lesson.goal]
    if end and (asked := turn.state.question_in(current.run)):
        await verdicts.put_away(turn, asked)
    _stop_reading(turn, edition, current)
    changed = await runs.sum_up(turn, current.run, f"Lesson on {goal.title}")
    turn.state.lesson = None
    if end is None:
        return
    course, coming = edition.id, next_concept(edition.course, turn.grasp(edition.id), turn.now)
    if study := await goals.next_study(turn):
        course, coming = (
            study.course,
            (await goals.courses(turn))[study.course].by_id[study.concept],
        )
    label = (
        "Another go" if (course, coming.id) == (edition.id, goal.id) else f"Next: {coming.title}"
    )
    onward = command_button(label, "learn", f"{course} {coming.id}", Role.CONTINUE)
    outlook, offer = await reminders.outlook(turn)
    if turn.parts.model.available:
        offer += (Button("Write me a question", Role.MENU, StoredAction("fresh.question")),)
    struggled = not end.passed and current.run.right * 2 < len(current.run.evidence)
    comfort = "Misses are how I find out what to teach, and ideas often click after a sleep."
    parts = (changed or "We'll pick this up when you like.", comfort if struggled else "", outlook)
    text = paragraphs(*parts)
    title = f"🏁 {goal.title}: {'done' if end.passed else 'enough for now'}"
    turn.say(Block(Kind.SUMMARY, text, title=title, why=end.why, buttons=(onward, *offer)))


async def _learn(turn: Turn, action: StoredAction) -> None:
    shelf, current = await turn.shelf(), turn.state.lesson
    wanted = action.value
    if not wanted and not current and (study := await goals.next_study(turn)):
        wanted = f"{study.course} {study.concept}"
    if (choice := choosing.meant(shelf.values(), wanted, turn.learner.course)) is None:
        unknown = f"I have no course or topic called “{clip(action.value, 60)}”."
        await menu.list_courses(turn, unknown if action.value else "What shall we work on?")
        return
    edition, concept = choice
    if edition.course.deck:
        await review.study(turn, choice)
        return
    same = current and current.course == edition.id
    if current and same and (concept is None or concept.id == current.lesson.goal):
        # A lesson left on an earlier day gives way to one that can open on what went wrong in it.
        afresh = replace(current, lesson=Lesson(current.lesson.goal, current.lesson.preferences))
        standing = _standing(turn, await _edition(turn, current), afresh)
        if current.run.day == turn.today or not opens_on_a_trap(standing):
            await _resume(turn, current)
            return
    if current:
        await finish(turn, current, None)
    concept = concept or next_concept(edition.course, turn.grasp(edition.id), turn.now)
    await _start(turn, edition, concept, quiz=action.name == "lesson.quiz")


async def _start(turn: Turn, edition: Edition, concept: Concept, *, quiz: bool) -> None:
    run = Run(new_id(), turn.today)
    stated = await wishes.stated(turn, run.id)
    preferences = wishes.preferences(stated)
    lesson = Lesson(concept.id, replace(preferences, order="questions") if quiz else preferences)
    current = LessonRun(run, edition.id, edition.version, lesson)
    turn.state.lesson, turn.learner = current, replace(turn.learner, course=edition.id)
    parts = (
        await recollection(turn, concept, stated),
        f"Today's goal: {concept.goal or concept.title}.",
        _plan(_standing(turn, edition, current), "The plan, about five minutes:"),
    )
    text = paragraphs(*parts)
    turn.say(Block(Kind.NOTICE, text, title=f"🧭 {edition.course.title}: {concept.title}"))
    await _go_on(turn, current)


async def _resume(turn: Turn, current: LessonRun) -> None:
    edition = await _edition(turn, current)
    goal = edition.course.by_id[current.lesson.goal]
    turn.tell(f"Picking up {goal.title} where we left off.")
    if asked := turn.state.question_in(current.run):
        asking.show(turn, asked)
    elif reading := current.reading:
        _stop_reading(turn, edition, current)
        _read(turn, edition, current, replace(reading, worded=False))
    else:
        await _go_on(turn, current)


async def _go_on(turn: Turn, current: LessonRun) -> None:
    edition = await _edition(turn, current)
    if current.heeds_wishes:
        preferences = wishes.preferences(await wishes.stated(turn, current.run.id))
        current.lesson = replace(current.lesson, preferences=preferences)
    standing = _standing(turn, edition, current)
    move = None if current.lesson.queue else decide(standing).move
    step, current.lesson = next_step(standing, turn.chance)
    remade = _plan(standing, "New plan:") if move in (Move.BRANCH, Move.CHANGE_FORMAT) else ""
    if remade and not isinstance(step, Go):
        turn.tell(remade)
    match step:
        case Go(concept=concept):
            title = edition.course.by_id[concept].title
            text = f"↪️ A short detour to {title}.\n\n{remade}" if remade else f"➡️ Now for {title}."
            turn.say(Block(Kind.NOTICE, text, why=step.why))
            await _go_on(turn, current)
        case Show():
            reading = Reading(new_id(), step, materials.first_position(edition, step))
            if await wording.is_worth_wording(turn, current, step):
                current.reading, turn.state.focus = reading, None
                turn.changes.then = StoredAction("wording.reading", reading.id)
            else:
                _read(turn, edition, current, reading)
        case Ask(item=item):
            difficulty = edition.course.items[item][1].difficulty
            title = f"❓ Question {len(current.lesson.answers) + 1} · {difficulty}"
            asked = asking.open_question(
                turn, edition, item, current.run, "lesson", title=title, why=step.why
            )
            asking.show(turn, asked)
        case End():
            await finish(turn, current, step)


def _read(turn: Turn, edition: Edition, current: LessonRun, reading: Reading) -> None:
    reading.message = turn.say(materials.waiting(edition, reading))
    current.reading, turn.state.focus = reading, None


def _stop_reading(turn: Turn, edition: Edition, current: LessonRun) -> None:
    if (reading := current.reading) and reading.message:
        turn.say(materials.finished(edition, reading), replacing=reading.message)
    current.reading = None


async def _continue(turn: Turn, action: StoredAction) -> None:
    current, reading = _reading(turn, action)
    _stop_reading(turn, await _edition(turn, current), current)
    if action.value:
        rated = Rated(reading.show.concept, Confidence(int(action.value)))
        current.lesson = current.lesson.after(rated)
    await _go_on(turn, current)


async def _step(turn: Turn, action: StoredAction) -> None:
    current, reading = _reading(turn, action)
    if reading.position != int(action.value):
        raise StaleError("That step is already showing.")
    reading.position += 1
    turn.say(materials.waiting(await _edition(turn, current), reading), replacing=reading.message)


async def _chart(turn: Turn, action: StoredAction) -> None:
    course, version, concept = action.ref.split("/")
    edition, position = await turn.store.library.edition(course, version), int(action.value)
    reading = turn.state.lesson.reading if turn.state.lesson else None
    if reading and turn.pressed and reading.message in (turn.pressed.key, turn.pressed.replaces):
        reading.position = position
        turn.redraw(materials.waiting(edition, reading))
    else:
        turn.redraw(materials.chart(edition, edition.course.by_id[concept], position))


def _reading(turn: Turn, action: StoredAction) -> tuple[LessonRun, Reading]:
    current = turn.state.lesson
    if current is None or current.reading is None or current.reading.id != action.ref:
        raise StaleError("We've already moved on from there.")
    return current, current.reading


def _plan(standing: Standing, heading: str) -> str:
    return "\n".join([heading, *(f"{n}. {line}" for n, line in enumerate(plan(standing), 1))])


def _standing(turn: Turn, edition: Edition, current: LessonRun) -> Standing:
    return Standing(current.lesson, edition.course, turn.grasp(edition.id), turn.now, turn.today)


async def _edition(turn: Turn, current: LessonRun) -> Edition:
    return await turn.store.library.edition(current.course, current.edition)


ACTIONS: Handlers = {
    "learn": _learn,
    "lesson.quiz": _learn,
    "lesson.continue": _continue,
    "lesson.rate": _continue,
    "lesson.step": _step,
    "lesson.chart": _chart,
}
