"""Starting a sitting of reviews, and going on after each card."""

from dataclasses import replace

from bot.actions import review as actions
from bot.actions.reminders import RemindOfPlan
from bot.activities.questions import lifecycle
from bot.activities.questions.screens import UNDONE
from bot.activities.review import screens
from bot.activities.review import sitting as sittings
from bot.conversation import screens as shared
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.turn import Turn
from bot.services import catalog, custom_study, goals, homework, reminders, reviews
from bot.services.reviews import QueuedCard
from bot.store.library import CourseRemovedError
from bot.understanding.review_requests import read_review_request
from bot.understanding.subjects import named_alone, titled_with

MAX_REPEATS = 3

router = Router()


@router.on(actions.StartReview)
async def start_review(action: actions.StartReview, turn: Turn) -> Outcome:
    """Start a sitting of due cards, or say when the next one is due."""
    work, wanted = turn.work, read_review_request(action.request)
    if wanted.confidence is not None:
        return actions.SetConfidence(wanted.confidence)
    editions = (await work.editions()).values()
    subject = named_alone(editions, wanted.words, work.learner.course)
    subject = subject or titled_with(editions, wanted.words)
    if wanted.options:
        return actions.ShowDeckOptions(subject.edition.id if subject else "")
    if action.request and (left := turn.state.question_of(turn.state.sitting)):
        await lifecycle.leave(turn, left)
    if wanted.length is not None:
        reviews.set_options(work, length=min(wanted.length, reviews.MAX_SITTING))
    if subject and not wanted.tag:
        return actions.StudyDeck(subject.key, restart=wanted.length is not None)
    if wanted.missed or wanted.tag or wanted.words:
        return actions.StudyChosenCards(wanted.tag, "" if wanted.missed else wanted.words)
    sitting = turn.state.sitting
    if wanted.length is None and sitting and await sittings.resume(turn, sitting):
        return None
    if sitting := await sittings.begin(turn):
        lead = shared.WELCOME_BACK if reviews.has_been_away(work) else ""
        if wanted.length is not None:
            lead = screens.length_kept(wanted.length, turn.slash)
        await sittings.ask_next(turn, sitting, lead=lead)
    else:
        turn.reply(screens.nothing_due(await reviews.next_due(work), work.today))
    return None


@router.on(actions.StudyDeck, actions.StudyExtraCards)
async def study_deck(action: actions.StudyDeck | actions.StudyExtraCards, turn: Turn) -> Outcome:
    work, sitting = turn.work, turn.state.sitting
    if not (deck := await catalog.find(work, action.subject, prefer_latest=False)):
        raise CourseRemovedError(action.subject.split()[0])
    catalog.select(work, deck.edition.id)
    extra = isinstance(action, actions.StudyExtraCards)
    restart = isinstance(action, actions.StudyDeck) and action.restart
    may_resume = sitting and sitting.deck == deck.key and not restart
    if sitting and may_resume and await sittings.resume(turn, sitting):
        return None
    if (
        not deck.concept
        and not extra
        and (assigned := await homework.most_pressing(work, deck.edition.id))
    ):
        return actions.StudyAssignment(assigned.assignment.id)
    if sitting := await sittings.begin(turn, deck, extra=extra):
        await sittings.ask_next(turn, sitting)
    else:
        limit = await reviews.deck_limit(work, deck)
        turn.reply(screens.deck_done(deck, limit, await sittings.coming_up(turn)))
    return None


@router.on(actions.StudyAssignment)
async def study_assignment(action: actions.StudyAssignment, turn: Turn) -> None:
    work, sitting = turn.work, turn.state.sitting
    if sitting and sitting.assignment == action.assignment and await sittings.resume(turn, sitting):
        return
    if standing := await homework.standing_on(work, action.assignment):
        course, items = standing.assignment.course, standing.to_ask
        items = items[: min(reviews.sitting_length(work), custom_study.MAX_CARDS)]
        catalog.select(work, course)
        sitting = await sittings.begin_with(turn, await reviews.queue_assigned(work, course, items))
        sitting.assignment = action.assignment
        await sittings.ask_next(turn, sitting)


@router.on(actions.StudyNewCards)
async def study_new_cards(_: actions.StudyNewCards, turn: Turn) -> None:
    if not (sitting := await sittings.begin(turn, only_new=True)):
        raise RefusedError(screens.NO_NEW_CARDS)
    await sittings.ask_next(turn, sitting)


@router.on(actions.StudyChosenCards)
async def study_chosen_cards(action: actions.StudyChosenCards, turn: Turn) -> None:
    work = turn.work
    if action.subject:
        keys = await custom_study.in_subject(work, action.subject)
    elif action.tag or action.words:
        keys = await custom_study.tagged(work, action.tag or action.words)
        keys = keys or await custom_study.containing(work, action.words)
    else:
        keys = await custom_study.missed_today(work)
    if not (cards := await custom_study.queue_of(work, keys)):
        raise RefusedError(screens.none_chosen(action))
    sitting = await sittings.begin_with(turn, cards[: custom_study.MAX_CARDS])
    await sittings.ask_next(turn, sitting, lead=screens.chosen(len(sitting.queue), len(cards)))


@router.on(actions.RemindWithReview)
async def remind_with_review(_: actions.RemindWithReview, turn: Turn) -> Outcome:
    if not (sitting := await sittings.begin(turn)):
        return RemindOfPlan()
    is_last = reminders.mark_sent(turn.work)
    mock_today = bool(await goals.mock_minutes_today(turn.work))
    lead = shared.reminder_lead(is_last=is_last, was_away=reviews.has_been_away(turn.work))
    buttons = screens.reminder_buttons(sitting.run.id, mock_today=mock_today)
    await sittings.ask_next(turn, sitting, *buttons, lead=lead or screens.MOCK_TODAY * mock_today)
    return None


@router.on(actions.CardPreviewed)
async def previewed(action: actions.CardPreviewed, turn: Turn) -> None:
    sitting = turn.state.sitting
    is_showing = sitting and sitting.preview and sitting.asked[-1].item == action.item
    if not (sitting and is_showing and sitting.run.id == action.run):
        raise RefusedError(screens.MOVED_ON)
    turn.redraw()
    card, sitting.preview = sitting.asked.pop(), ""
    if action.known:
        sitting.queue.insert(0, replace(card, known=True, why=screens.SAID_KNOWN))
    else:
        sittings.ask_soon(sitting, replace(card, previewed=True, why=screens.JUST_SHOWN))
    await sittings.ask_next(turn, sitting)


@router.on(actions.ReviewAnswered, actions.NewCardAnswered)
async def answered(action: actions.ReviewAnswered | actions.NewCardAnswered, turn: Turn) -> None:
    answer, new = action.answer, isinstance(action, actions.NewCardAnswered)
    if not (sitting := turn.state.sitting if turn.state.run(answer.run) else None):
        stray = QueuedCard(answer.course, answer.item, "", new=new, practice=answer.practice)
        reviews.count_card(turn.work, stray)
        turn.reply(screens.STRAY_CARD_DONE)
        return
    reviews.count_card(turn.work, card := sitting.asked[-1])
    if not answer.right and card.repeats < MAX_REPEATS:
        why = screens.SURE_BUT_WRONG if answer.confident_error else screens.JUST_MISSED
        sittings.ask_soon(sitting, replace(card, why=why, repeats=card.repeats + 1))
    await sittings.ask_next(turn, sitting)


@router.on(actions.ReviewUndone)
async def undone(action: actions.ReviewUndone, turn: Turn) -> None:
    """Take the sitting back to that card. If the sitting has ended, the card has one of its own."""
    state, answer = turn.state, action.answer
    if not (asked := state.question(action.question)):
        return
    state.close(asked)
    card = QueuedCard(*asked.key, asked.why, new=asked.purpose == "new", practice=asked.practice)
    if sitting := state.sitting:
        sittings.put_back(turn, sitting)
        card = sitting.asked.pop() if sitting.asked and sitting.asked[-1].key == card.key else card
        sitting.queue = [each for each in sitting.queue if each.key != card.key]
    else:
        sitting = await sittings.begin_with(turn, [])
    reviews.count_card(turn.work, card, -1)
    sitting.asked.append(card)
    concept = (await catalog.get(turn.work, asked.course)).course.by_id.get(answer.concept)
    asked.run = sitting.run.id
    asked.title = (
        screens.card_title(sitting, concept, as_reminder=False) if concept else asked.title
    )
    lifecycle.add(turn, asked)
    lifecycle.show(turn, asked, lead=UNDONE)


@router.on(actions.ReviewSkipped)
async def skipped(action: actions.ReviewSkipped, turn: Turn) -> None:
    """Ask a card again after those queued. Put off twice, it waits for another sitting."""
    if (sitting := turn.state.sitting) and sitting.run.id == action.run:
        card = sitting.asked.pop()
        if sitting.left > 1 and not card.skipped:
            sitting.queue.append(replace(card, skipped=True))
        else:
            sitting.left_out.append(card)
        await sittings.ask_next(turn, sitting)


@router.on(actions.SkipCard)
async def skip_card(action: actions.SkipCard, turn: Turn) -> None:
    if sitting := turn.state.sitting:
        key = (action.course, action.item)
        is_waiting = sitting.preview or turn.state.question_of(sitting)
        if is_showing := is_waiting and sitting.asked[-1].key == key:
            sittings.put_back(turn, sitting)
        sitting.queue = [card for card in sitting.queue if card.key != key]
        if is_showing:
            await sittings.ask_next(turn, sitting)


@router.on(actions.StopReview)
async def stop_review(_: actions.StopReview, turn: Turn) -> None:
    if turn.state.sitting:
        await sittings.finish(turn, turn.state.sitting)
