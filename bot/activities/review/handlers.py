"""A sitting of reviews, begun by the learner or by a reminder."""

from dataclasses import replace

from bot.actions import review as actions
from bot.actions.reminders import RemindOfPlan
from bot.activities.questions import lifecycle
from bot.activities.review import screens
from bot.chat.messages import Button
from bot.conversation import screens as shared
from bot.conversation.router import Outcome, Router
from bot.conversation.state import Purpose, Sitting
from bot.conversation.turn import Turn
from bot.services import catalog, goals, reminders, reviews, study
from bot.services.unit_of_work import new_id
from bot.store.library import CourseRemovedError
from bot.understanding.subjects import Subject

router = Router()


@router.on(actions.StartReview)
async def start_review(_: actions.StartReview, turn: Turn) -> None:
    """Start a sitting of due cards, or say when the next one is due."""
    if asked := turn.state.question_of(turn.state.sitting):
        lifecycle.show(turn, asked)
    elif sitting := await _begin(turn):
        lead = shared.WELCOME_BACK if reviews.has_been_away(turn.work) else ""
        await _ask_next(turn, sitting, lead=lead)
    else:
        turn.reply(screens.nothing_due(await reviews.next_due(turn.work), turn.work.today))


@router.on(actions.StudyDeck, actions.StudyExtraCards)
async def study_deck(action: actions.StudyDeck | actions.StudyExtraCards, turn: Turn) -> None:
    work, sitting = turn.work, turn.state.sitting
    if not (deck := await catalog.find(work, action.subject, prefer_latest=False)):
        raise CourseRemovedError(action.subject.split()[0])
    catalog.select(work, deck.edition.id)
    if sitting and sitting.deck == deck.key and (asked := turn.state.question_of(sitting)):
        lifecycle.show(turn, asked)
    elif sitting := await _begin(turn, deck, extra=isinstance(action, actions.StudyExtraCards)):
        await _ask_next(turn, sitting)
    else:
        coming_up = shared.coming_up(await reminders.outlook(work), turn.address)
        turn.reply(screens.deck_done(deck, await reviews.deck_limit(work, deck), coming_up))


@router.on(actions.RemindWithReview)
async def remind_with_review(_: actions.RemindWithReview, turn: Turn) -> Outcome:
    if not (sitting := await _begin(turn)):
        return RemindOfPlan()
    is_last, mock_today = reminders.mark_sent(turn.work), await goals.has_mock_today(turn.work)
    lead = shared.reminder_lead(is_last=is_last, was_away=reviews.has_been_away(turn.work))
    buttons = screens.reminder_buttons(sitting.run.id, mock_today=mock_today)
    await _ask_next(turn, sitting, *buttons, lead=lead or screens.MOCK_TODAY * mock_today)
    return None


@router.on(actions.ReviewAnswered, actions.NewCardAnswered)
async def answered(action: actions.ReviewAnswered | actions.NewCardAnswered, turn: Turn) -> None:
    answer, new = action.answer, isinstance(action, actions.NewCardAnswered)
    sitting = turn.state.sitting if turn.state.run(answer.run) else None
    repeat = sitting is not None and sitting.asked[-1].again
    if new and not repeat:
        reviews.count_new_card(turn.work, answer.course)
    if sitting is None:
        turn.reply(screens.STRAY_CARD_DONE)
        return
    if not repeat and (answer.confident_error or (new and not answer.right)):
        why = screens.NEW_AND_MISSED if new else screens.SURE_BUT_WRONG
        sitting.queue.append(
            reviews.QueuedCard(answer.course, answer.item, why, again=True, new=new)
        )
    await _ask_next(turn, sitting)


@router.on(actions.ReviewSkipped)
async def skipped(action: actions.ReviewSkipped, turn: Turn) -> None:
    """Ask a card again at the end of the sitting. Put off twice, it waits for the next one."""
    if (sitting := turn.state.sitting) and sitting.run.id == action.run:
        card = sitting.asked.pop()
        if sitting.queue and not card.skipped:
            sitting.queue.append(replace(card, skipped=True))
        await _ask_next(turn, sitting)


@router.on(actions.SkipCard)
async def skip_card(action: actions.SkipCard, turn: Turn) -> None:
    if sitting := turn.state.sitting:
        key = (action.course, action.item)
        sitting.queue = [card for card in sitting.queue if (card.course, card.item) != key]
        if (asked := turn.state.question_of(sitting)) and asked.key == key:
            lifecycle.withdraw(turn, asked)
            await _ask_next(turn, sitting)


@router.on(actions.StopReview)
async def stop_review(_: actions.StopReview, turn: Turn) -> None:
    if turn.state.sitting:
        await _finish(turn, turn.state.sitting)


async def _begin(turn: Turn, deck: Subject | None = None, *, extra: bool = False) -> Sitting | None:
    """Start a sitting if anything is due, in place of any that was left unfinished."""
    left = [asked for asked in turn.state.questions if asked.purpose in ("review", "new")]
    for asked in left:
        if asked.said is not None:
            await lifecycle.leave(turn, asked)
    if not (queue := await reviews.next_sitting(turn.work, deck, extra=extra)):
        return None
    # A question that has been ignored once is not the one to tempt them with.
    ignored = {asked.key for asked in left}
    queue.sort(key=lambda card: (card.course, card.item) in ignored)
    if turn.state.sitting:
        await _close(turn, turn.state.sitting)
    run = study.Run(new_id(), turn.work.today)
    turn.state.sitting = Sitting(run, queue, deck=deck.key if deck else "")
    return turn.state.sitting


async def _ask_next(
    turn: Turn, sitting: Sitting, *reminder_buttons: Button, lead: str = ""
) -> None:
    """Ask the next card that is still in its course, or else end the sitting."""
    editions = await turn.work.editions()
    while sitting.queue:
        card = sitting.queue.pop(0)
        if (edition := editions.get(card.course)) and card.item in edition.course.items:
            sitting.asked.append(card)
            concept, _ = edition.course.items[card.item]
            title = screens.card_title(sitting, concept, as_reminder=bool(reminder_buttons))
            purpose: Purpose = "new" if card.new else "review"
            asked = lifecycle.open_question(
                turn, edition, card.item, sitting.run.id, purpose, title, card.why
            )
            lifecycle.show(turn, asked, *reminder_buttons, lead=lead)
            return
    await _finish(turn, sitting)


async def _finish(turn: Turn, sitting: Sitting) -> None:
    """End a sitting with its summary."""
    if asked := turn.state.question_of(sitting):
        await lifecycle.leave(turn, asked)
    work, changed = turn.work, await _close(turn, sitting)
    coming_up = shared.coming_up(await reminders.outlook(work), turn.address)
    deck = await catalog.find(work, sitting.deck, prefer_latest=False) if sitting.deck else None
    more = bool(await reviews.next_sitting(work, deck))
    if deck:
        limit = None if more else await reviews.deck_limit(work, deck)
        turn.reply(screens.deck_summary(deck, changed, coming_up, limit))
    else:
        in_lesson = bool(turn.state.lesson)
        turn.reply(screens.summary(changed, coming_up, more_due=more, in_lesson=in_lesson))


async def _close(turn: Turn, sitting: Sitting) -> study.RunSummary | None:
    run, turn.state.sitting = sitting.run, None
    return await study.end_run(turn.work, run, screens.RUN_TITLE) if run.evidence else None
