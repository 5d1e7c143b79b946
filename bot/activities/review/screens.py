"""What a sitting of reviews says around its questions."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.actions.exam import StartExam
from bot.actions.goal import Plan
from bot.actions.lesson import Learn
from bot.actions.library import Courses
from bot.actions.reminders import Snooze
from bot.actions.review import (
    CardPreviewed,
    ShowDeckOptions,
    StartReview,
    StudyChosenCards,
    StudyExtraCards,
    StudyNewCards,
)
from bot.chat.days import relative_day
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import clip, counted, paragraphs
from bot.conversation import screens as shared
from bot.conversation.screens import button, notice, onward
from bot.conversation.state import Sitting
from bot.course.model import Concept
from bot.course.question import Question
from bot.services.reviews import DeckLimit
from bot.services.study import RunSummary
from bot.understanding.subjects import Subject

RUN_TITLE = "Review"
SURE_BUT_WRONG = "You were sure about this one, and surprises stick. Once more, while it's fresh."
JUST_MISSED = "You missed this one a moment ago, so here it is again."
JUST_SHOWN = "You saw this one a moment ago."
SAID_KNOWN = "You said that you know it, so here's a check."
MOVED_ON = "We've already moved on from that card."
NO_NEW_CARDS = "There are no more new cards today."
MOCK_TODAY = "Your plan has a mock exam today. Here's a warm-up."
STRAY_CARD_DONE = notice("That one's done.", onward("Review more", StartReview()))

ComingUp = tuple[str, tuple[Button, ...]]
OTHERS_DUE: ComingUp = ("Other cards are due now.", (button("Review them", StartReview()),))


def card_title(sitting: Sitting, concept: Concept, *, as_reminder: bool) -> str:
    """Title the card that was taken from the queue last."""
    icon, what = ("🆕", "Card") if sitting.asked[-1].new else ("🔁", "Review")
    done, after = len(sitting.run.evidence), sitting.left - 1
    shown = sum(card.previewed and not card.repeats for card in sitting.queue)
    number = done + 1 + shown * sitting.asked[-1].is_first_turn * sitting.asked[-1].new
    place = f"{what} {number} of {done + sitting.left}"
    rest = f" · {after:,} to go" if after and number == done + 1 else ""
    return f"{'⏰' if as_reminder else icon} {place} · {concept.title}{rest}"


def preview(
    sitting: Sitting, card: Question, title: str, lead: str, more: Sequence[Button]
) -> Block:
    """Show a new card with its answer."""
    seen = CardPreviewed(sitting.run.id, card.item)
    return Block(
        Kind.EXPLANATION,
        paragraphs(lead, f"{card.prompt}\n→ {card.answer}", card.solution),
        title,
        "This card is new, so have a look before I ask it.",
        (onward("Got it", seen), button("I know it", replace(seen, known=True)), *more),
        files=shared.media(
            (*card.pictures, *card.answer_pictures), (*card.audio, *card.answer_audio)
        ),
    )


def length_kept(length: int, slash: str) -> str:
    size = f"are {counted(length, 'card')}" if length else "take all that is due"
    return f"Sittings now {size}, until you say otherwise. {slash}stop ends one early."


def chosen(taken: int, found: int) -> str:
    return f"That's {found:,} cards, so here are the first {taken}." if found > taken else ""


def none_chosen(wanted: StudyChosenCards) -> str:
    if wanted.tag:
        return f"No card has the tag “{clip(wanted.tag, 60)}”."
    if wanted.words:
        return f"No deck, topic, tag or card matches “{clip(wanted.words, 60)}”."
    return "All of those are suspended." if wanted.subject else "You haven't missed any today."


def with_waiting_new_cards(summary: Block, cards: int) -> Block:
    if not cards:
        return summary
    text = f"Your plan also has {counted(cards, 'new card')} today, waiting behind the reviews."
    buttons = (*summary.buttons, button("New cards first", StudyNewCards()))
    return replace(summary, text=paragraphs(summary.text, text), buttons=buttons)


def reminder_buttons(run: str, *, mock_today: bool) -> list[Button]:
    buttons = [button("Snooze 1 h", Snooze(run), Role.SNOOZE), shared.PAUSE_A_WEEK]
    return [*buttons, button("Mock exam", StartExam())] if mock_today else buttons


def nothing_due(next_due: date | None, today: date) -> Block:
    text = "There's nothing to review yet. Questions come back here after a lesson."
    if next_due and next_due <= today:
        text = "What's left is past a daily limit, or too like a card seen today. It waits a day."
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
        more = (button("Review more", StartReview()), button("All that's due", StartReview("all")))
        buttons = [buttons[0], *more]
    return _summary("Review", changed, outlook, buttons)


def assignment_summary(changed: RunSummary | None, standing: Block) -> Block:
    return _summary("Assignment", changed, standing.text, list(standing.buttons))


def deck_summary(
    deck: Subject, changed: RunSummary | None, coming_up: ComingUp, limit: DeckLimit | None
) -> Block:
    """Sum up a sitting on one deck. With no `limit` reached, there is more for today."""
    outlook, offer = coming_up
    if limit:
        text, buttons = _limit_reached(deck, limit)
    else:
        text, outlook = "There's more for today, if you'd like it.", ""
        offer = () if coming_up is OTHERS_DUE else offer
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
    options = button("Deck options", ShowDeckOptions(deck.edition.id))
    practise = button("Practise anyway", StudyChosenCards(subject=deck.key))
    if limit.reviews_held_back:
        return "That's this deck's limit of reviews for today.", [options, practise]
    if not limit.has_new_cards:
        return "That's all from this deck today.", [practise, button("My courses", Courses())]
    more = button("More new cards", StudyExtraCards(deck.key))
    if limit.planned:
        return "That's today's share of your plan.", [more, button("My roadmap", Plan())]
    pace = counted(limit.daily, "new card")
    return f"That's all from this deck today, at {pace} a day.", [more, options]
