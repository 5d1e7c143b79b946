"""A taught course studied toward an exam: the real roadmap, teaching rules and reviews."""

from dataclasses import replace
from random import Random

from benchmarks.simulator.pupils import COURSE, Record, Student, calendar, moment
from bot.learner.evidence import Goal
from bot.teaching.context import LessonContext
from bot.teaching.lesson import Answered, Ask, End, Lesson, Rated, Show
from bot.teaching.moves import next_step
from bot.teaching.preferences import Preferences
from bot.teaching.reviews import ANSWERS_A_MINUTE, best_for_exam
from bot.teaching.roadmap import LESSON_MINUTES, roadmap


def follow_roadmap(student: Student, record: Record, exam: int, minutes: int, rng: Random) -> None:
    """Do what each day's roadmap says, on the days that the student turns up."""
    courses = {COURSE: student.course}
    concepts = tuple((COURSE, concept.id) for concept in student.course.concepts)
    goal = Goal(id="goal", at=moment(0), concepts=concepts, exam=calendar(exam), minutes=minutes)
    for day in range(exam):
        if not student.turns_up():
            continue
        record.refit()
        cards = record.cards.values()
        today = roadmap(goal, courses, record.knowledge, calendar(day), moment(day), cards).days[0]
        for study in today.lessons:
            for _ in range(study.minutes // LESSON_MINUTES):
                if take_lesson(student, record, study.concept, day, rng):
                    break
        limit = today.review * ANSWERS_A_MINUTE
        cards = record.cards.values()
        for card in best_for_exam(cards, calendar(day), calendar(exam), limit, record.knowledge):
            record.add(student.answer(card.item, day))


def take_lesson(student: Student, record: Record, concept: str, day: int, rng: Random) -> bool:
    """Play one lesson by the rules, and tell whether it was passed."""
    course, lesson = student.course, Lesson(concept, Preferences())
    while True:
        context = LessonContext(lesson, course, record.course_knowledge, moment(day), calendar(day))
        step, lesson = next_step(context, rng)
        match step:
            case End():
                return step.passed
            case Show():
                feeling = student.reads(course.by_id[step.concept], step.misconception, day)
                lesson = lesson.after(Rated(step.concept, feeling)) if step.rate else lesson
            case Ask():
                answer = replace(student.answer(step.item, day), confidence=None)
                record.add(answer)
                item = course.items[step.item][1]
                done = Answered(step.concept, item.id, item.kind, item.difficulty, answer.right)
                lesson = lesson.after(replace(done, misconception=answer.misconception))
