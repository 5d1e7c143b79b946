"""A learner's record: progress, memories, linking, export and erasure."""

from datetime import datetime

from bot.actions.base import Action, FormAction, Trait
from bot.learner.evidence import Confidence
from bot.understanding.wishes import Wish


class RecordAction(Action, traits=Trait.PRIVATE_REPLY):
    """Seeing or changing one's record, which can be done from a channel."""


class Progress(RecordAction, name="progress"):
    """Show the progress report, or the topic or dates that the text names."""

    request: str = ""


class ListTopics(RecordAction, name="progress.topics"):
    """List a page of concepts, the weakest first."""

    start: int = 0


class ShowTopic(RecordAction, name="progress.topic"):
    """Show a concept's mastery, with a page of the answers behind it."""

    course: str
    concept: str
    start: int = 0


class ListMisconceptions(RecordAction, name="progress.traps"):
    """List a page of the misconceptions that answers have shown."""

    start: int = 0


class ShowMisconception(RecordAction, name="progress.trap"):
    """Show a misconception's history, with a page of the answers behind it."""

    course: str
    misconception: str
    start: int = 0


class ShowCalibration(RecordAction, name="progress.confidence"):
    """Show how often each level of confidence was right."""

    start: int = 0


class ListAnswersAtConfidence(RecordAction, name="progress.sure"):
    """List a page of the answers given with one level of confidence."""

    confidence: Confidence
    start: int = 0


class ListAnswersBetween(RecordAction, name="progress.between"):
    """List a page of the answers given in a span of time."""

    after: datetime
    until: datetime
    start: int = 0


class ShowDue(RecordAction, name="progress.due"):
    """Show what falls due in the next week."""


class ShowLastWeek(RecordAction, name="progress.changes"):
    """Show what changed since last week."""


class CompareDates(RecordAction, FormAction, name="progress.dates"):
    """Show what changed between the typed dates."""


class SetDigest(RecordAction, name="progress.digest"):
    """Turn the weekly digest on or off, or with neither say how it is set."""

    on: bool | None = None


class SendDigest(Action, name="progress.send_digest"):
    """Send the weekly digest in place of the day's reminder."""


class Memory(RecordAction, name="memory"):
    """List the memories, or add, correct or delete one as the text says."""

    request: str = ""


class ListMemories(RecordAction, name="memory.page"):
    """List a page of memories."""

    start: int = 0


class PickMemory(RecordAction, name="memory.pick"):
    """Ask which of these memories to change."""

    memories: tuple[str, ...]


class OpenMemory(RecordAction, name="memory.open"):
    """Show a memory, and what can be done with it."""

    memory: str


class CorrectMemory(RecordAction, FormAction, name="memory.correct"):
    """Replace a memory with the typed text."""

    memory: str


class DeleteMemory(RecordAction, name="memory.delete"):
    """Delete a memory."""

    memory: str


class AddNote(RecordAction, FormAction, name="memory.add"):
    """Remember the typed text."""


class RememberGoal(RecordAction, FormAction, name="memory.goal"):
    """Remember a goal in words, with no roadmap."""


class OfferPreferences(RecordAction, name="memory.preferences"):
    """Offer each way of being taught as a button."""


class SetPreference(RecordAction, name="memory.prefer"):
    """Choose one way of being taught."""

    slot: str
    value: str
    today_only: bool = False


class RememberWish(Action, name="memory.wish", traits=Trait.ANY_TIME):
    """Remember a goal or preferences that were stated in passing."""

    wish: Wish


class Link(RecordAction, name="link"):
    """Enter the code from another account, or with none make a code."""

    code: str = ""


class EnterLinkCode(RecordAction, FormAction, name="link.enter"):
    """Enter the code from another account through a form."""


class OpenOnWeb(Action, name="web"):
    """Send a link that signs a browser in to this record."""


class OpenTeacherPages(Action, name="web.teach"):
    """Send a link that signs a browser in, and opens the pages of the learner's classes."""


class ExportRecord(Action, name="export"):
    """Send the whole record as a zip."""


class AskToForget(Action, name="forget", traits=Trait.ANY_TIME):
    """Ask for a yes before erasing the learner."""


class ConfirmErasure(Action, name="forget.confirm", traits=Trait.ANY_TIME):
    """Erase the learner, if this request is still waiting."""

    request: str


class CancelErasure(Action, name="forget.cancel", traits=Trait.ANY_TIME):
    """Withdraw a request to be erased."""

    request: str
