"""What a class's refusals say, in a chat and on the teacher's pages alike."""

from collections.abc import Mapping

from bot.services.class_errors import Cause, ClassError, DraftPart, EditedMeanwhileError

SENTENCES: Mapping[Cause, str] = {
    Cause.STAFF_ONLY: "Only a class's teachers and assistants can do that.",
    Cause.TEACHERS_ONLY: "Only a class's teachers can do that.",
    Cause.ARCHIVED: "{} is archived. Reopen it to change anything.",
    Cause.CHANNEL_TAKEN: "This channel belongs to {}. Unbind or archive that first.",
    Cause.CLOSED_TO_JOINING: "{} has been archived, so nobody can join it.",
    Cause.JOINED_BY_LAUNCH: "To join {}, open me from its course's page.",
    Cause.CLASS_FULL: "A class holds {:,} people, and this one is full.",
    Cause.ROLES_FROM_PLATFORM: "This class takes its roles from its course. Change them there.",
    Cause.BLANK_PERSON_NAME: "A name needs a letter or two.",
    Cause.NOT_A_MEMBER: "That person is not in this class.",
    Cause.NOBODY_NAMED: "Say who, by adding their name.",
    Cause.AMBIGUOUS_PERSON: "“{}” could be {} people. Give the whole name.",
    Cause.UNKNOWN_PERSON: "Nobody in this class is called “{}”. They must join first.",
    Cause.BLANK_CLASS_NAME: "A class needs a name, such as Biology 101.",
    Cause.TOO_MANY_CLASSES: "You can be in {} classes. Archive or leave one first.",
    Cause.LAST_TEACHER: "A class needs a teacher. Make someone else one first, or archive it.",
    Cause.UNKNOWN_ASSIGNMENT: "This class has no such assignment.",
    Cause.UNKNOWN_COURSE: "This class has no such course.",
    Cause.TOO_MANY_ASSIGNMENTS: "A class holds {} assignments. Copy it for a new term.",
    Cause.UNKNOWN_TOPIC: "{} has no such topic.",
    Cause.CANNOT_BE_NAMED: "{} has not agreed to share results, so can't be named.",
    Cause.NOT_SET_FOR_MEMBER: "{} is not set for {}.",
    Cause.EXTENSION_TOO_EARLY: "That is no later than {} has already.",
    Cause.COURSE_ASSIGNED: "That course is assigned, as {}. Withdraw that first.",
    Cause.UNGRADABLE: (
        "{} can't be graded, so I haven't assigned it. Learners mark its answers themselves, and "
        "self-grades don't count towards a pass. It needs questions with short answers or options."
    ),
    Cause.ASSIGNMENT_TOO_LARGE: "An assignment holds {:,} questions. Name some of its topics.",
    Cause.BAD_PASS_MARK: "A pass mark is from 1% to 100%.",
    Cause.BAD_POINTS: "An assignment is worth more than 0 points, and at most {:,}.",
    Cause.DATE_AND_SPAN: "Give a date or a span from joining, and not both.",
    Cause.BAD_SPAN: "A span from joining is from 1 to {:,} days.",
    Cause.DUE_IN_PAST: "That time has passed. When should it be due?",
    Cause.BLANK_TITLE: "An assignment needs a title.",
    Cause.ASSIGNMENT_WITHDRAWN: "That assignment has been withdrawn.",
    Cause.ALREADY_ACCEPTED: "You've already accepted that one.",
    Cause.ALREADY_ASSIGNED: "That is assigned already, as {}.",
    Cause.NO_CHANNEL: "This class has no channel to quiz.",
    Cause.UNKNOWN_QUESTION: "This class has no such question.",
    Cause.RESULTS_NOT_SHARED: "{} has not agreed to share their results.",
    Cause.MISTAKE_GONE: "Nobody in this class shows that mistake now.",
    Cause.ROSTER_NOT_TEXT: (
        "I read a list as text. Save it as CSV, or copy its cells and paste them."
    ),
    Cause.ROSTER_FILE_TOO_LARGE: "A list of names can be {} MB.",
    Cause.TOO_MANY_NAMES: "A list holds {:,} names.",
    Cause.NO_NAMES: "I found no names in that. Put one on each line, with any id or email.",
    Cause.UNKNOWN_ROSTER_ENTRY: "That name is not on this class's list.",
    Cause.EMPTY_PLATFORM_ROSTER: "The course's roster came back empty, so nothing was changed.",
    Cause.UNKNOWN_LINK: "This class's course has no such link.",
    Cause.LINK_PICKED_ON_PLATFORM: (
        "That link's assignment was picked in the course. Change it there."
    ),
    Cause.NOT_EDITABLE: "This class's teachers can't edit that course.",
    Cause.COURSE_REMOVED: "That course has been removed.",
    Cause.TOPIC_DELETED: "Its topic has been deleted. Choose another.",
    Cause.PICTURE_MISSING: "One of its pictures is missing. Remove it, and add it again.",
    Cause.BAD_PICTURE: "That picture {}.",
    Cause.NOTHING_TO_PUBLISH: "There is nothing new to publish.",
    Cause.DRAFT_TOO_LARGE: "The editor takes courses of up to {:,} questions.",
    Cause.PUBLISHED_ELSEWHERE: (
        "The published course has been changed elsewhere since this draft began. "
        "Publishing would undo that change."
    ),
    Cause.EDITED_MEANWHILE: "Someone has {} {} since you opened it.{}",
}
"""Each gap takes one of the error's details, in order."""
_PARTS = {
    DraftPart.DETAILS: "these details",
    DraftPart.TOPIC: "this topic",
    DraftPart.QUESTION: "this question",
    DraftPart.WHOLE: "the draft",
}


def class_refusal(error: ClassError) -> str:
    details = error.details
    if isinstance(error, EditedMeanwhileError):
        who = "you, in another window" if error.by_self else error.editor
        last = f" The draft was last saved by {who}." if who else ""
        details = ("deleted" if error.is_deleted else "changed", _PARTS[error.part], last)
    return SENTENCES[error.cause].format(*details)
