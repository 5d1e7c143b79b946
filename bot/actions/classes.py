"""Running a group: assignments, reports and shared courses."""

from datetime import date

from bot.actions.base import Action, SignalAction, Trait


class AssignCommand(Action, name="assign", traits=Trait.CHANNEL):
    """List the assignments, or change them as the text says."""

    request: str = ""


class ChangeAssignments(Action, name="assign.change", traits=Trait.CHANNEL | Trait.MANAGERS_ONLY):
    """Assign a course with a due date, or withdraw one."""

    request: str


class AcceptAssignment(Action, name="assign.accept", traits=Trait.CHANNEL):
    """Take on an assignment, letting its assigner see whether it is finished."""

    assignment: str


class AssignmentAccepted(SignalAction, name="signal.assigned"):
    """Tell the learner in their DM what they have accepted."""

    course: str
    due: date


class ShowReport(Action, name="report", traits=Trait.CHANNEL | Trait.MANAGERS_ONLY):
    """Show how the channel is doing."""


class FlagQuestion(Action, name="flag", traits=Trait.CHANNEL):
    """Mark a round's question as faulty, for the report."""

    round: str


class VoidQuestion(Action, name="void", traits=Trait.CHANNEL | Trait.MANAGERS_ONLY):
    """Take a round's question out of all scores and records."""

    round: str


class ShareCourse(Action, name="share", traits=Trait.CHANNEL):
    """Give the channel the course of one's own that has this title."""

    title: str


class UnshareCourse(Action, name="unshare", traits=Trait.CHANNEL):
    """Take the shared course with this title out of the channel."""

    title: str


class StudySharedCourse(Action, name="share.study", traits=Trait.CHANNEL):
    """Ask to study one of the channel's courses in one's DM."""

    course: str


class InvitedToStudy(SignalAction, name="signal.invited"):
    """Start the course that the learner chose in a channel."""

    course: str
