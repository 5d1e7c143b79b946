"""Why something cannot be done in a class. `conversation/class_refusals.py` puts it in words."""

from enum import Enum, auto


class Cause(Enum):
    """What a class's service refuses."""

    # Rights
    STAFF_ONLY = auto()
    TEACHERS_ONLY = auto()
    ARCHIVED = auto()
    # A class and its people
    CHANNEL_TAKEN = auto()
    CLOSED_TO_JOINING = auto()
    JOINED_BY_LAUNCH = auto()
    CLASS_FULL = auto()
    ROLES_FROM_PLATFORM = auto()
    BLANK_PERSON_NAME = auto()
    NOT_A_MEMBER = auto()
    NOBODY_NAMED = auto()
    AMBIGUOUS_PERSON = auto()
    UNKNOWN_PERSON = auto()
    BLANK_CLASS_NAME = auto()
    TOO_MANY_CLASSES = auto()
    LAST_TEACHER = auto()
    # Assignments and results
    UNKNOWN_ASSIGNMENT = auto()
    UNKNOWN_COURSE = auto()
    TOO_MANY_ASSIGNMENTS = auto()
    UNKNOWN_TOPIC = auto()
    CANNOT_BE_NAMED = auto()
    NOT_SET_FOR_MEMBER = auto()
    EXTENSION_TOO_EARLY = auto()
    COURSE_ASSIGNED = auto()
    UNGRADABLE = auto()
    ASSIGNMENT_TOO_LARGE = auto()
    BAD_PASS_MARK = auto()
    BAD_POINTS = auto()
    DATE_AND_SPAN = auto()
    BAD_SPAN = auto()
    DUE_IN_PAST = auto()
    BLANK_TITLE = auto()
    ASSIGNMENT_WITHDRAWN = auto()
    ALREADY_ACCEPTED = auto()
    ALREADY_ASSIGNED = auto()
    NO_CHANNEL = auto()
    UNKNOWN_QUESTION = auto()
    RESULTS_NOT_SHARED = auto()
    MISTAKE_GONE = auto()
    # Rosters and learning platforms
    ROSTER_NOT_TEXT = auto()
    ROSTER_FILE_TOO_LARGE = auto()
    TOO_MANY_NAMES = auto()
    NO_NAMES = auto()
    UNKNOWN_ROSTER_ENTRY = auto()
    EMPTY_PLATFORM_ROSTER = auto()
    UNKNOWN_LINK = auto()
    LINK_PICKED_ON_PLATFORM = auto()
    # The course editor
    NOT_EDITABLE = auto()
    COURSE_REMOVED = auto()
    TOPIC_DELETED = auto()
    PICTURE_MISSING = auto()
    BAD_PICTURE = auto()
    NOTHING_TO_PUBLISH = auto()
    DRAFT_TOO_LARGE = auto()
    PUBLISHED_ELSEWHERE = auto()
    EDITED_MEANWHILE = auto()


class DraftPart(Enum):
    """What a teacher had open in the course editor."""

    DETAILS = auto()
    TOPIC = auto()
    QUESTION = auto()
    WHOLE = auto()


class ClassError(Exception):
    """Something that cannot be done in a class, with the names or limits that explain it."""

    def __init__(self, cause: Cause, *details: object) -> None:
        super().__init__(cause.name)
        self.cause, self.details = cause, details


class NotAllowedError(ClassError):
    """The learner may not do this. Nothing says whether the class exists."""


class CollisionError(ClassError):
    """Saving would undo someone else's change to a course."""


class EditedMeanwhileError(CollisionError):
    """Part of a draft has been changed or deleted since it was opened."""

    def __init__(self, part: DraftPart, editor: str, *, is_deleted: bool, by_self: bool) -> None:
        super().__init__(Cause.EDITED_MEANWHILE)
        self.part, self.editor, self.is_deleted, self.by_self = part, editor, is_deleted, by_self
