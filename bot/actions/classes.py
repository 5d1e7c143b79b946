"""Classes and their assignments, and a channel's report and shared courses."""

from datetime import date

from bot.actions.base import Action, FormAction, SignalAction, Trait


class ClassAction(Action, traits=Trait.EITHER_PLACE | Trait.PRIVATE_REPLY):
    """Something about a class. In a channel, that is the channel's unless one is named."""


class ClassRequest(ClassAction):
    """A command's text. If it could be about several classes, a button then names one."""

    request: str = ""
    classroom: str = ""


class ClassCommand(ClassRequest, name="class"):
    """Show the learner's classes, or do what the text says."""


class AskAboutClass(ClassRequest, name="class.ask"):
    """Show whichever part of a class a sentence is about."""


class ManageClass(ClassRequest, name="class.manage"):
    """Do to one class what the text says."""


class StartClass(ClassAction, FormAction, name="class.new"):
    """Start a class with this name. In a channel, bind it to that."""

    accepts_command_words = True


class EnterClassCode(ClassAction, FormAction, name="class.code"):
    """Say what joining would show, for the class with this code or else the channel's."""


class JoinClass(ClassAction, name="class.join"):
    """Join a class, having been told what its teachers will see."""

    classroom: str


class SetClassName(ClassAction, FormAction, name="class.name"):
    """Change the name by which a class knows the learner."""

    classroom: str


class LeaveClass(ClassAction, name="class.leave"):
    """Leave a class."""

    classroom: str


class ExpectNames(ClassAction, FormAction, name="class.expect"):
    """Add to the list of people who should join."""

    classroom: str


class InviteNewcomer(Action, name="class.invite", traits=Trait.CHANNEL):
    """Invite someone who has just come into a channel to its class."""


class AssignCommand(ClassRequest, name="assign"):
    """List the assignments, or change them as the text says."""


class ChangeAssignments(ClassRequest, name="assign.change"):
    """Set an assignment, move or withdraw one, or give someone longer."""


class DescribeAssignment(ClassAction, FormAction, name="assign.describe"):
    """Ask a teacher what to set and when it is due, and then set it."""

    subject: str = ""
    """What has been named so far, if only the date is missing."""
    classroom: str = ""

    accepts_command_words = True


class AcceptAssignment(Action, name="assign.accept", traits=Trait.CHANNEL):
    """Take on an assignment from before classes, showing only whether it is finished."""

    assignment: str


class AssignmentAccepted(SignalAction, name="signal.assigned"):
    """Tell the learner what they accepted before classes."""

    course: str
    due: date


class SendClassNotices(SignalAction, name="signal.class"):
    """Send whatever the learner's classes owe them. If they are here, quiet hours do not count."""

    is_here: bool = False


class WelcomeFromPlatform(SignalAction, name="signal.launched"):
    """Show someone who has come from a course's page the assignment that its link opens."""

    classroom: str = ""
    assignment: str = ""
    is_first: bool = False


class WorkOnAssignment(Action, name="assign.work"):
    """Teach a topic of an assignment that is new to the learner, or else ask its questions."""

    assignment: str


class ShowGradebook(ClassRequest, name="gradebook"):
    """Give a class's results as a file, in the layout that the text names."""


class ShowMistakes(ClassRequest, name="class.mistakes"):
    """Show a class's commonest mistakes, and its questions that look broken."""


class FollowUpMistake(ClassAction, name="class.follow_up"):
    """Assign the questions on a mistake, or with `quiz` put them to the class's channel."""

    classroom: str
    course: str
    mistake: str
    quiz: bool = False


class VoidInClass(ClassAction, name="class.void"):
    """Take a question out of a class's scores and its members' records."""

    classroom: str
    course: str
    item: str


class FlagOwnQuestion(FormAction, name="flag.own", traits=Trait.DURING_EXAM):
    """Tell a class's teachers that an assigned question looks faulty, with any text as why."""

    course: str
    item: str

    accepts_question = accepts_command_words = True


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
