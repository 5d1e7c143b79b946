"""Lessons, their material, and practice questions."""

from bot.actions.base import Action
from bot.actions.questions import AnswerRecorded, AnswerUndone, QuestionSkipped
from bot.learner.evidence import Confidence


class Learn(Action, name="learn"):
    """Start or resume a lesson. With no subject, it is on whatever comes next."""

    subject: str = ""
    """A course, a concept or both, by name or by id."""


class QuizMe(Action, name="lesson.quiz"):
    """Start a lesson that opens with questions."""

    subject: str = ""


class ContinueReading(Action, name="lesson.continue"):
    """Go on from the material on the screen."""

    reading: str


class RateReading(Action, name="lesson.rate"):
    """Go on from the material on the screen, saying how sure one feels."""

    reading: str
    confidence: Confidence


class ShowNextStep(Action, name="lesson.step"):
    """Reveal the step of a worked example after those that are showing."""

    reading: str
    showing: int


class AdjustChart(Action, name="lesson.chart"):
    """Redraw a concept's chart at another setting."""

    course: str
    version: str
    concept: str
    position: int


class RemarkAtReading(Action, name="lesson.remark"):
    """Offer ways on from the material on the screen, after talk that led nowhere."""

    reading: str
    searched: bool
    """Whether it was a question, for which nothing was found."""
    wants_hint: bool = False


class LessonAnswered(AnswerRecorded, name="lesson.answered"):
    """Go on with the lesson after an answer."""


class StopLesson(Action, name="lesson.stop"):
    """End the lesson, if there is one, with its summary."""


class RewordReading(Action, name="wording.reading"):
    """Have the model explain the lesson's next material in its own words."""

    reading: str


class ShowCourseWording(Action, name="wording.course"):
    """Show the course's own text for material that the model reworded."""

    reading: str


class AskForExplanation(Action, name="wording.ask"):
    """Ask why a stored answer was wrong."""

    answer: str


class ExplainAnswer(Action, name="wording.answer"):
    """Have the model explain a miss."""

    answer: str


class Practise(Action, name="fresh.question"):
    """Ask one question that the model writes."""

    subject: str = ""


class PracticeAnswered(AnswerRecorded, name="fresh.answered"):
    """Offer a way on after a question that belongs to no lesson or review."""


class LessonSkipped(QuestionSkipped, name="lesson.skipped"):
    """Go on with the lesson, leaving a question for later."""


class LessonUndone(AnswerUndone, name="lesson.undone"):
    """Put the lesson back as it was before an answer, and ask that question again."""


class PracticeUndone(AnswerUndone, name="fresh.undone"):
    """Ask a practice question again."""


class PracticeSkipped(QuestionSkipped, name="fresh.skipped"):
    """Offer a way on after a practice question is put off."""
