"""A deck studied toward an exam, under the tutor's schedule and under three others."""

from collections import Counter
from itertools import cycle, islice

from benchmarks.simulator.pupils import COURSE, Pupil, Record, calendar
from bot.course.model import Course
from bot.learner.cards import retrievability, unseen_card
from bot.learner.evidence import Answer
from bot.teaching.reviews import best_for_exam

LADDER = (1, 3, 7, 14, 30)


def deck(cards: int, concepts: int = 4) -> Course:
    """Make a deck in which a card in four is multiple choice, and one in ten has a trap."""

    def card(concept: int, n: int) -> dict[str, object]:
        choice = {"kind": "choice", "wrong": [{"answer": letter} for letter in "bcd"]}
        trap = {"misconception": f"trap-{concept}"} if n % 10 == 9 else {}
        usual = {"id": f"card-{concept}-{n}", "kind": "text", "prompt": "?", "answer": "a"}
        return usual | trap | (choice if n % 4 == 0 else {})

    parts = [
        {
            "id": f"part-{n}",
            "title": f"Part {n}",
            "misconceptions": [{"id": f"trap-{n}", "name": "A trap", "explanation": "Mind it."}],
            "questions": [card(n, place) for place in range(cards // concepts)],
        }
        for n in range(concepts)
    ]
    return Course(name="deck", title="Deck", deck=True, concepts=parts)


class Schedule:
    """Chooses each day's cards. Every schedule fills the day, so all get as many answers."""

    def __init__(self, course: Course, exam: int) -> None:
        self.course, self.exam, self.record = course, exam, Record()

    def choose(self, day: int, limit: int) -> list[str]:
        raise NotImplementedError

    def note(self, answer: Answer, day: int) -> None:
        self.record.add(answer)


class Tutor(Schedule):
    """The greatest expected gain on the day of the exam."""

    def choose(self, day: int, limit: int) -> list[str]:
        self.record.refit()
        today, record = calendar(day), self.record
        cards = [
            record.cards.get((COURSE, name)) or unseen_card(COURSE, concept.id, name, today)
            for name, (concept, _) in self.course.items.items()
        ]
        chosen = best_for_exam(cards, today, calendar(self.exam), limit, record.knowledge)
        return [card.item for card in chosen]


class PlainFsrs(Schedule):
    """Due cards at 90% retention, then new ones, then whatever is least likely remembered."""

    def choose(self, day: int, limit: int) -> list[str]:
        def place(name: str) -> tuple[int, float]:
            if not (card := self.record.cards.get((COURSE, name))):
                return 1, int(name.rpartition("-")[2])  # New cards come from each part in turn.
            return 0 if card.due <= calendar(day) else 2, retrievability(card, calendar(day))

        return sorted(self.course.items, key=place)[:limit]


class Ladder(Schedule):
    """A rung up for a right answer, and back to the foot for a wrong one. Then new cards."""

    def __init__(self, course: Course, exam: int) -> None:
        super().__init__(course, exam)
        self._rungs, self._due = Counter(), {}

    def choose(self, day: int, limit: int) -> list[str]:
        return sorted(self.course.items, key=lambda name: self._due.get(name, day + 0.5))[:limit]

    def note(self, answer: Answer, day: int) -> None:
        rung = self._rungs[answer.item] if answer.right else 0
        self._rungs[answer.item] = min(rung + 1, len(LADDER) - 1)
        self._due[answer.item] = day + LADDER[rung]


class RoundRobin(Schedule):
    """Every card in turn."""

    def __init__(self, course: Course, exam: int) -> None:
        super().__init__(course, exam)
        self._turns = cycle(course.items)

    def choose(self, day: int, limit: int) -> list[str]:
        return list(islice(self._turns, min(limit, len(self.course.items))))

    def note(self, answer: Answer, day: int) -> None:
        """Take no notice."""


SCHEDULES = {"tutor": Tutor, "ladder": Ladder, "plain FSRS": PlainFsrs, "round robin": RoundRobin}


def study(pupil: Pupil, schedule: Schedule, budget: int, days: range) -> None:
    for day in days:
        if pupil.turns_up():
            for name in schedule.choose(day, budget):
                schedule.note(pupil.answer(name, day), day)
