"""What a sitting of reviews says around its questions."""

from datetime import date

from bot.actions.exam import StartExam
from bot.actions.goal import Plan
from bot.actions.lesson import Learn
from bot.actions.library import Courses, SetPace
from bot.actions.reminders import Snooze
from bot.actions.review import StartReview, StudyExtraCards
from bot.chat.days import relative_day
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import counted
from bot.conversation import screens as shared
from bot.conversation.screens import button, form, notice, onward
from bot.conversation.state import Sitting
from bot.course.model import Concept
from bot.services.reviews import DeckLimit
from bot.services.study import RunSummary
from bot.understanding.subjects import Subject

RUN_TITLE = "Review"
SURE_BUT_WRONG = "You were sure about this one, and surprises stick. Once more, while it's fresh."
NEW_AND_MISSED = "This one was new a moment ago, so here it is once more."
MOCK_TODAY = "Your plan has a mock exam today. Here's a warm-up."
STRAY_CARD_DONE = notice("That one's done.", onward("Review more", StartReview()))

ComingUp = tuple[str, tuple[Button, ...]]


def card_title(sitting: Sitting, concept: Concept, *, as_reminder: bool) -> str:
    """Title the card that was taken from the queue last."""
    icon, what = ("🆕", "Card") if sitting.asked[-1].new else ("🔁", "Review")
    place = f"{len(sitting.asked)} of {len(sitting.asked) + len(sitting.queue)}"
    return f"{'⏰' if as_reminder else icon} {what} {place} · {concept.title}"


def reminder_buttons(run: str, *, mock_today: bool) -> list[Button]:
    buttons = [button("Snooze 1 h", Snooze(run), Role.SNOOZE), shared.PAUSE_A_WEEK]
    return [*buttons, button("Mock exam", StartExam())] if mock_today else buttons


def nothing_due(next_due: date | None, today: date) -> Block:
    text = "There's nothing to review yet. Questions come back here after a lesson."
    if next_due and next_due <= today:
        text = "What's left would be given away by cards you saw today, so it waits a day."
    elif next_due:
        text = f"Nothing is due. Your next review is {relative_day(next_due, today)}."
    return notice(text, shared.START_A_LESSON)


def deck_done(deck: Subject, limit: DeckLimit, coming_up: ComingUp) -> Block:
    (text, buttons), (outlook, offer) = _limit_reached(deck, limit), coming_up
    return notice(f"{deck.title}: {text} {outlook}".strip(), *buttons, *offer)


def summary(
    changed: RunSummary | None, coming_up: ComingUp, *, more_due: bool, in_lesson: bool
) -> Block:
    outlook, offer = coming_up
    buttons = [onward("Back to the lesson" if in_lesson else "Next lesson", Learn()), *offer]
    if more_due:
        outlook = "That's enough for one sitting. The rest can wait, unless you want more."
        buttons.append(button("Review more", StartReview()))
    return _summary("Review", changed, outlook, buttons)


def deck_summary(
    deck: Subject, changed: RunSummary | None, coming_up: ComingUp, limit: DeckLimit | None
) -> Block:
    """Sum up a sitting on one deck. With no `limit` reached, there is more for today."""
    outlook, offer = coming_up
    if limit:
        text, buttons = _limit_reached(deck, limit)
    else:
        text, outlook = "There's more for today, if you'd like it.", outlook if offer else ""
        buttons = [onward("More cards", Learn(deck.key))]
    return _summary(deck.edition.course.title, changed, f"{text} {outlook}", [*buttons, *offer])


def _summary(title: str, changed: RunSummary | None, outlook: str, buttons: list[Button]) -> Block:
    text = (
        f"{shared.run_summary(changed)}\n\n{outlook}"
        if changed
        else "Stopped. The cards will keep."
    )
    return Block(Kind.SUMMARY, text.strip(), title=f"🏁 {title}", buttons=tuple(buttons))


def _limit_reached(deck: Subject, limit: DeckLimit) -> tuple[str, list[Button]]:
    if not limit.has_new_cards:
        return "That's all for today.", [button("My courses", Courses())]
    more = button("More new cards", StudyExtraCards(deck.key))
    if limit.planned:
        return "That's today's share of your plan.", [more, button("My roadmap", Plan())]
    pace = counted(limit.daily, "new card")
    return f"That's all for today, at {pace} a day.", [more, form("Change pace", SetPace())]
