"""Replies to free text that need no model and no search."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from bot.actions import talk as actions
from bot.actions.codec import decode, encode
from bot.actions.lesson import Learn, QuizMe, RemarkAtReading
from bot.actions.review import StartReview
from bot.activities.questions import lifecycle
from bot.activities.talk import screens
from bot.chat.text import clip
from bot.conversation import standings
from bot.conversation.router import NextStep, Outcome, Router
from bot.conversation.screens import course_list, ways_on
from bot.conversation.turn import Turn
from bot.memory import statements
from bot.memory.notes import attribute_of
from bot.services import catalog, goals, homework, memories, records, reminders, reviews, study
from bot.understanding.intents import Intent
from bot.understanding.subjects import mentioned_concept, subject_key

HISTORY = timedelta(days=14)

router = Router()


@router.on(actions.Chat)
async def chat(action: actions.Chat, turn: Turn) -> Outcome:
    state, learner, intent = turn.state, turn.work.learner, action.intent
    buttons, known = (
        ways_on(learner, in_lesson=bool(state.lesson)),
        bool(learner.course or learner.knowledge),
    )
    if intent in screens.NOT_FOUND:
        state.last_asked = None  # "An example?" must not go back to the question before.
    if reply := screens.FIXED_REPLIES.get(intent):
        turn.reply(reply)
    elif state.exam and intent is Intent.ABOUT_QUESTION:
        turn.reply(screens.exam_rules(state.exam.ends - turn.work.now))
    elif asked := state.focused:
        lifecycle.reply_to_talk(turn, asked, intent)
    elif intent in (Intent.GREETING, Intent.RESUME) or not (known or state.labels):
        if intent in screens.NOT_FOUND:
            turn.reply(screens.NOT_FOUND[intent])
        turn.reply(screens.greeting(buttons, await memories.name(turn.work), known=known))
    elif state.reading and intent not in screens.PLEASANTRIES:
        searched = intent in screens.NOT_FOUND
        return RemarkAtReading(state.reading.id, searched, wants_hint=intent is Intent.HINT)
    elif known or intent in screens.NOT_FOUND or intent in screens.PLEASANTRIES:
        turn.reply(screens.small_talk(intent, buttons, turn.rng))
    else:
        turn.reply(course_list(screens.PICK_A_COURSE, await catalog.listed(turn.work), Learn))
    return None


@router.on(actions.Propose)
async def propose(action: actions.Propose, turn: Turn) -> Outcome:
    return await _read_back(turn, action)


async def _read_back(turn: Turn, proposal: actions.Propose) -> actions.ReadBack:
    """Word a proposal. An exam's date is remembered at once, even if they want no plan for it."""
    request, asking = proposal.request, screens.read_back(proposal, turn.work.today)
    if request.intent is Intent.SET_GOAL and request.day and attribute_of(request.text):
        with suppress(memories.DuplicateNoteError, memories.TooManyNotesError):
            await memories.add_note(turn.work, clip(request.text, 300))
            return replace(asking, question=f"{screens.DATE_NOTED} {asking.question}")
    return asking


@router.on(actions.ReadBack)
async def read_back(action: actions.ReadBack, turn: Turn) -> None:
    turn.state.awaiting = encode(yes := actions.Decide(action.change))
    turn.reply(screens.confirmation(action, yes))


@router.on(actions.ActOnAll)
async def act_on_all(action: actions.ActOnAll, turn: Turn) -> Outcome:
    """Each change has its own buttons, and a typed yes takes them all."""
    wanted = [each.action for each in action.choices]
    proposals = [each for each in wanted if isinstance(each, actions.Propose)]
    # A plan goes last, since it asks questions of its own.
    proposals.sort(key=lambda each: each.request.intent is Intent.SET_GOAL)
    read_backs = [await _read_back(turn, each) for each in proposals]
    all_changes = tuple(each.change for each in read_backs)
    await_all = [actions.AwaitYes(all_changes)] if all_changes[1:] else []
    return [*(each for each in wanted if each not in proposals), *read_backs, *await_all]


@router.on(actions.AwaitYes)
async def await_yes(action: actions.AwaitYes, turn: Turn) -> None:
    turn.await_yes(actions.MakeChanges(action.changes))


@router.on(actions.MakeChanges)
async def make_changes(action: actions.MakeChanges, _: Turn) -> Outcome:
    return [decode(each) for each in action.changes]


@router.on(actions.CheckIfAnswer)
async def check_if_answer(action: actions.CheckIfAnswer, turn: Turn) -> None:
    yes = actions.Decide(encode(action.answer))
    turn.state.awaiting = encode(yes)
    turn.reply(screens.is_that_your_answer(action.answer.text, yes))


@router.on(actions.Decide)
async def decide(action: actions.Decide, turn: Turn) -> Outcome:
    turn.redraw()
    if action.yes:
        return NextStep(decode(action.action))  # In a step of its own, so that its traits apply.
    turn.reply(screens.declined(question_open=bool(turn.state.focused)))
    return None


@router.on(actions.OfferChoices)
async def offer_choices(action: actions.OfferChoices, turn: Turn) -> Outcome:
    """Offer the choices as buttons. A typed yes takes the first, and a no takes none."""
    if not (offered := screens.offered(action.choices, turn.work.today)):
        return action.choices[0].action
    turn.await_yes(offered[0][1])
    turn.reply(screens.choices(offered))
    return None


@router.on(actions.OfferLesson)
async def offer_lesson(action: actions.OfferLesson, turn: Turn) -> None:
    if subject := await catalog.find(turn.work, action.subject):
        turn.reply(screens.offer_lesson(subject))


@router.on(actions.QuizOnAnything)
async def quiz_on_anything(_: actions.QuizOnAnything, turn: Turn) -> Outcome:
    state = turn.state
    if last := state.recently_asked(turn.work.now):
        return QuizMe(subject_key(last.course, last.concept))
    is_due = not state.lesson and (state.sitting or await reviews.next_sitting(turn.work))
    return StartReview() if is_due else QuizMe()


@router.on(actions.SuggestNext)
async def suggest_next(_: actions.SuggestNext, turn: Turn) -> None:
    work = turn.work
    latest = (await work.editions()).get(work.learner.course or "")
    if assigned := await homework.most_pressing(work):
        lead = screens.ASSIGNMENT_FIRST
        turn.reply(standings.listing([assigned], work.learner, work.now, lead=lead))
    elif turn.state.lesson:
        turn.reply(screens.LESSON_UNDER_WAY)
    elif cards := await reviews.next_sitting(work):
        turn.reply(screens.NEW_CARDS_WAITING if cards[0].new else screens.REVIEWS_WAITING)
    elif planned := await goals.next_subject(work):
        turn.reply(screens.next_topic(planned, is_planned=True))
    elif latest and latest.course.concepts and not latest.course.deck:
        turn.reply(screens.next_topic(study.next_in_course(work, latest), is_planned=False))
    else:
        turn.reply(course_list(screens.PICK_A_COURSE, await catalog.listed(work), Learn))


@router.on(actions.ShowWeakSpots)
async def show_weak_spots(_: actions.ShowWeakSpots, turn: Turn) -> None:
    turn.reply(screens.weaknesses(await records.weak_spots(turn.work)))


@router.on(actions.ShowHistory)
async def show_history(action: actions.ShowHistory, turn: Turn) -> None:
    work, since = turn.work, action.since
    episodes = [
        (work.learner.day(f.at), f.text) for f in reversed(await memories.episodes(work, 200))
    ]
    turn.reply(
        screens.history(since if since and since <= work.today else work.today - HISTORY, episodes)
    )


@router.on(actions.NoteClassResult)
async def note_class_result(action: actions.NoteClassResult, turn: Turn) -> None:
    """Move the cards, and nothing else: a result from elsewhere is no evidence of mastery."""
    work, editions = turn.work, (await turn.work.editions()).values()
    named = mentioned_concept(editions, action.message, work.learner.course)
    work.remember(statements.news(action.message), named.edition.id if named else None)
    if named and named.concept:
        cards = await reviews.review_soon(work, named.edition, named.concept.id)
        turn.reply(screens.brought_forward(named, cards, work.today))
    else:
        turn.reply(screens.NEWS_NOTED)


@router.on(actions.OfferSupport)
async def offer_support(action: actions.OfferSupport, turn: Turn) -> None:
    """Reply with fixed text. Whatever they write next is met gently, and no reminder follows."""
    work, settings = turn.work, turn.work.learner.reminders
    turn.state.awaiting = encode(actions.OfferSupport(again=True))
    if action.again:
        turn.reply(screens.STILL_HERE)
        return
    if quiet := bool(settings.next_at and settings.next_at < work.now + timedelta(days=1)):
        reminders.pause(work, days=1)
    turn.reply(screens.support(work.settings.support.helpline, reminders_paused=quiet))


@router.on(actions.EndSupport)
async def end_support(_: actions.EndSupport, turn: Turn) -> None:
    turn.reply(screens.TAKE_CARE)


@router.on(actions.OfferLighterDay)
async def offer_lighter_day(_: actions.OfferLighterDay, turn: Turn) -> None:
    work, state = turn.work, turn.state
    state.awaiting = encode(actions.Decide(encode(actions.LightenDay())))
    turn.reply(
        screens.stress(
            work.today,
            studying=bool(state.lesson or state.questions),
            has_plan=bool(goals.active(work)),
            has_reminders=bool(work.learner.reminders.to),
        )
    )


@router.on(actions.LightenDay)
async def lighten_day(_: actions.LightenDay, turn: Turn) -> None:
    memories.set_preferences(turn.work, {"length": "shorter", "depth": "simpler"}, today_only=True)
    reviews.rest_from_new_cards(turn.work)
    if lesson := turn.state.lesson:
        lesson.preferences_changed = True
    if sitting := turn.state.sitting:
        sitting.queue = [card for card in sitting.queue if not card.new]
    turn.reply(screens.LIGHTER_DAY)
