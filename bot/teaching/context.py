"""The input to the teaching rules: a lesson, and the learner's state in it."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from bot.course.model import Concept, Course, Item
from bot.learner.knowledge import CourseKnowledge
from bot.learner.mastery import LABEL_STEP, WEAK, Skill, label_difficulty, logit
from bot.teaching.lesson import Answered, Lesson, LessonEvent, Show
from bot.teaching.preferences import Material

TARGET_CHANCE = {"simpler": 0.75, "": 0.65, "deeper": 0.5}
"""The predicted chance of a right answer that a lesson aims for, by the depth asked for."""


@dataclass(frozen=True)
class LessonContext:
    """A lesson, its course, and what the learner knows at this moment."""

    lesson: Lesson
    course: Course
    knowledge: CourseKnowledge
    now: datetime
    today: date

    @property
    def concept(self) -> Concept:
        return self.course.by_id[self.lesson.concept]

    @property
    def skill(self) -> Skill | None:
        return self.knowledge.skills.get(self.concept.id)

    @property
    def latest(self) -> LessonEvent | None:
        return self.lesson.history[-1] if self.lesson.history else None

    @cached_property
    def answers(self) -> list[Answered]:
        """This lesson's answers on the present concept."""
        return [each for each in self.lesson.answers if each.concept == self.concept.id]

    @property
    def misses(self) -> int:
        return sum(not answer.right for answer in self.answers)

    @property
    def streak(self) -> int:
        """How many of the latest answers were right with no help."""
        unaided = [answer.right and not answer.helped for answer in reversed(self.answers)]
        return unaided.index(False) if False in unaided else len(unaided)

    @cached_property
    def shown(self) -> list[Show]:
        """What this lesson has shown on the present concept."""
        shows = (each for each in self.lesson.history if isinstance(each, Show))
        return [show for show in shows if show.concept == self.concept.id]

    @property
    def unused(self) -> list[Material]:
        """The explanations and the example not yet shown, in the order to try them."""
        materials = self.lesson.preferences.explanations(self.concept)
        if self.concept.example:
            # After two tries in words, an example is a better bet than a third.
            materials.insert(2, Material.EXAMPLE)
        used = {show.material for show in self.shown}
        return [material for material in materials if material not in used]

    @property
    def weak_prerequisite(self) -> Concept | None:
        """The weakest prerequisite that needs work and has not been visited in this lesson."""
        visited = {each.concept for each in self.lesson.history}
        unvisited = (name for name in self.concept.requires if name not in visited)
        levels = {name: self.knowledge.mastery(name, self.now) for name in unvisited}
        weak = [name for name, level in levels.items() if level < WEAK]
        return self.course.by_id[min(weak, key=levels.__getitem__)] if weak else None

    @cached_property
    def old_misconception(self) -> tuple[str, list[tuple[Concept, Item]]] | None:
        """A misconception open since an earlier day, with the other questions that test it."""
        for name in self.knowledge.open_misconceptions:
            state = self.knowledge.ledger[name]
            if state.opened >= self.today or (state.avoided == state.day == self.today):
                continue
            questions = [
                (concept, item)
                for concept, item in self.course.items.values()
                if item.misconception == name and item.id not in (state.item, *self.lesson.skipped)
            ]
            if questions:
                return name, questions
        return None

    def difficulty(self, item: Item) -> float:
        """Return how much harder a question is than a typical one, in log-odds."""
        return label_difficulty(item.difficulty) + self.lesson.difficulties.get(item.id, 0)

    def misfit(self, item: Item) -> int:
        """Count the steps of difficulty between a question and the one that suits the learner."""
        log_odds = self.knowledge.log_odds(self.concept.id, self.now) - self.difficulty(item)
        wanted = logit(TARGET_CHANCE[self.lesson.preferences.depth])
        return round(abs(log_odds - wanted) / LABEL_STEP)
