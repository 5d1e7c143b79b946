"""Starting, controlling and scheduling a channel's quizzes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.actions import quiz as actions
from bot.activities.quiz import phases, screens
from bot.chat.text import label_key
from bot.conversation.channel_state import QuizSettings, Schedule
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.screens import managers_only, no_cards_yet
from bot.conversation.turn import ChannelTurn
from bot.reminders import zones
from bot.services import groups
from bot.store.library import Edition
from bot.understanding.arguments import read_quiz, read_schedule

MAX_LENGTH = 30
SECONDS = range(5, 24 * 3600 + 1)
DAILY_SECONDS = 8 * 3600
LONGEST_PAUSE = timedelta(hours=1)
STILL_PRESENT = timedelta(minutes=10)
"""How long after someone's last act in a channel a private reply can still reach them there."""
_CONTROLS: Mapping[str, actions.Control] = {
    "pause": "pause",
    "resume": "resume",
    "next": "next",
    "skip": "skip",
    "stop": "stop",
    "end": "stop",
    "cancel": "stop",
}
_LIMITS = {"managers": True, "teachers": True, "anyone": False, "everyone": False}

router = Router()


@router.on(actions.QuizCommand)
async def quiz_command(action: actions.QuizCommand, turn: ChannelTurn) -> Outcome:  # noqa: C901
    verb, _, rest = action.request.partition(" ")
    match verb := verb.casefold():
        case "help":
            turn.reply(screens.usage(turn.slash))
        case _ if verb in _CONTROLS:
            if not turn.state.quizzes:
                raise RefusedError(screens.NO_QUIZ)
            return actions.ControlQuiz(turn.state.quizzes[0].moment, _CONTROLS[verb])
        case "schedule" | "daily" if not rest:
            turn.reply(screens.schedules(await _describe(turn, turn.state.schedules), turn.slash))
        case "schedule" if rest.casefold().startswith("daily "):
            return actions.SetSchedule(f"every day {rest.partition(' ')[2]}", daily=False)
        case "schedule" | "daily":
            return actions.SetSchedule(rest, daily=verb == "daily")
        case "role":
            _name_role(turn, rest)
        case "hosts" | "sharing":
            _limit(turn, verb, rest)
        case _ if turn.state.managers_host and not turn.is_manager:
            raise RefusedError(managers_only(screens.HOSTING))
        case _ if turn.state.quiz:
            raise RefusedError(screens.ALREADY_RUNNING)
        case _:
            await phases.start(turn, *await _settings(turn, action.request), turn.work.learner.id)
    return None


@router.on(actions.QuizOnQuestions)
async def quiz_on_questions(action: actions.QuizOnQuestions, turn: ChannelTurn) -> None:
    """Start a quiz that was asked for elsewhere. If it cannot start, the channel hears why."""
    edition = (await groups.editions(turn.work, turn.channel)).get(action.course)
    items = tuple(item for item in action.items if edition and item in edition.course.items)
    if turn.state.quiz:
        turn.post(screens.QUIZ_UNDER_WAY)
    elif edition and items:
        settings = QuizSettings(edition.id, items=items)
        try:
            await phases.start(turn, settings, edition, action.host, gathers=True)
        except RefusedError as refusal:
            turn.post(str(refusal))


@router.on(actions.ControlQuiz)
async def control_quiz(action: actions.ControlQuiz, turn: ChannelTurn) -> None:
    if not (quiz := next((q for q in turn.state.quizzes if q.moment == action.moment), None)):
        raise RefusedError(screens.MOVED_ON)
    if quiz.host != turn.work.learner.id and not turn.is_manager:
        raise RefusedError(screens.HOST_ONLY)
    now, left = turn.work.now, quiz.paused_with
    match action.control:
        case "pause" if left is None:
            quiz.paused_with, quiz.until = quiz.until - now, now + LONGEST_PAUSE
            phases.refresh(turn, quiz)
            if not quiz.round:
                turn.post(screens.paused(turn.slash))
        case "resume" if left is not None:
            quiz.paused_with, quiz.until = None, now + left
            phases.refresh(turn, quiz)
            if not quiz.round:
                await phases.advance(turn, quiz)
        case "next":
            quiz.paused_with = None
            await phases.advance(turn, quiz)
        case "skip":
            await phases.skip(turn, quiz)
        case "stop":
            await phases.stop(turn, quiz, screens.STOPPED_EARLY)
        case _:
            raise RefusedError(screens.NOT_PAUSED if left is None else screens.ALREADY_PAUSED)


@router.on(actions.SetSchedule)
async def set_schedule(action: actions.SetSchedule, turn: ChannelTurn) -> None:
    """Set or end a schedule. A channel has at most one of each kind, and one time zone."""
    work, state, daily = turn.work, turn.state, action.daily
    if action.request.casefold() in ("off", "stop"):
        ended = [each for each in state.schedules if each.settings.daily or not daily]
        state.schedules = [each for each in state.schedules if each not in ended]
        turn.reply(screens.schedules_ended(await _describe(turn, ended)))
        return
    if not (wanted := read_schedule(action.request, work.now, daily=daily)):
        raise RefusedError(screens.schedule_usage(turn.slash))
    own_zone = turn.event.zone if zones.exists(turn.event.zone or "") else work.learner.zone
    if not (zone := wanted.zone or state.zone or own_zone):
        raise RefusedError(screens.WHICH_ZONE)
    settings, _ = await _settings(turn, wanted.rest)
    if daily:
        settings = replace(
            settings, daily=True, length=1, seconds=settings.seconds or DAILY_SECONDS
        )
    kept = [each for each in state.schedules if each.settings.daily != daily]
    replaced = await _describe(turn, [each for each in state.schedules if each not in kept])
    new = Schedule(settings, wanted.days, wanted.hour, work.learner.id, work.now)
    moved, state.zone, state.schedules = kept if state.zone != zone else [], zone, [*kept, new]
    for each in state.schedules:
        each.move_past(work.now, state.tzinfo)
    (line,) = await _describe(turn, [new])
    turn.post(screens.scheduled(line, new.next_at.astimezone(state.tzinfo).date()))
    if notes := screens.schedules_affected(replaced, await _describe(turn, moved)):
        turn.reply(notes)


@router.on(actions.AdvanceQuizzes)
async def advance_quizzes(_: actions.AdvanceQuizzes, turn: ChannelTurn) -> None:
    state, now = turn.state, turn.work.now
    # One that stays open all day gives way to the next, with no time for a second vote.
    if state.daily and any(each.settings.daily and each.next_at <= now for each in state.schedules):
        await phases.stop(turn, state.daily, "")
    for quiz in state.quizzes:
        if quiz.until <= now:
            await phases.advance(turn, quiz)
    for each in [each for each in state.schedules if each.next_at <= now]:
        on_time = now - each.next_at <= phases.MAX_DELAY
        each.move_past(now, state.tzinfo)
        busy = state.daily if each.settings.daily else state.quiz
        if not (
            edition := (await groups.editions(turn.work, turn.channel)).get(each.settings.course)
        ):
            state.schedules.remove(each)
        elif on_time and not busy:
            try:
                await phases.start(turn, each.settings, edition, each.host, scheduled=True)
            except RefusedError as refusal:
                state.schedules.remove(each)
                turn.post(screens.schedule_failed((await _describe(turn, [each]))[0], str(refusal)))


@router.on(actions.ChannelUnreachable)
async def stop_everything(_: actions.ChannelUnreachable, turn: ChannelTurn) -> None:
    """Stop the quizzes and schedules, and tell whoever set them up."""
    work, state = turn.work, turn.state
    hosts = {each.host for each in state.quizzes if each.host} | {s.host for s in state.schedules}
    work.changes.channel.discarded += [quiz.round.id for quiz in state.quizzes if quiz.round]
    state.quiz, state.daily, state.schedules = None, None, []
    for host in await groups.members(work, turn.channel, hosts):
        away = work.now - host.seen > STILL_PRESENT
        turn.send(screens.cannot_post(in_dm=away), host.address.dm if away else host.address)
    if not hosts and (asker := await groups.last_seen(work, turn.channel, STILL_PRESENT)):
        turn.send(screens.cannot_post(in_dm=False), asker)


async def _settings(turn: ChannelTurn, text: str) -> tuple[QuizSettings, Edition]:
    editions = (await groups.editions(turn.work, turn.channel)).values()
    wanted = read_quiz(text, [name for e in editions for name in (e.course.name, e.course.title)])
    length = QuizSettings.length if wanted.questions is None else wanted.questions
    if wanted.seconds is not None and wanted.seconds not in SECONDS:
        raise RefusedError(screens.BAD_TIME)
    if not 1 <= length <= MAX_LENGTH:
        raise RefusedError(screens.bad_length(MAX_LENGTH))
    edition, concept = await groups.find(turn.work, turn.channel, wanted.subject, turn.state.course)
    if not edition.course.concepts:
        raise RefusedError(no_cards_yet(edition.course))
    return QuizSettings(
        edition.id, concept.id if concept else None, length, wanted.seconds
    ), edition


async def _describe(turn: ChannelTurn, schedules: Sequence[Schedule]) -> list[str]:
    editions = await groups.editions(turn.work, turn.channel)
    return [screens.schedule_line(each, editions, turn.state.zone) for each in schedules]


def _name_role(turn: ChannelTurn, role: str) -> None:
    if not turn.event.manager:  # A role's members cannot pass its rights on.
        raise RefusedError(screens.ROLE_NEEDS_MANAGER)
    if not label_key(role):
        raise RefusedError(screens.which_role(turn.slash))
    turn.state.role = None if label_key(role) == "off" else label_key(role)
    turn.reply(screens.role_named(turn.state.role))


def _limit(turn: ChannelTurn, verb: str, who: str) -> None:
    if not turn.is_manager:
        raise RefusedError(managers_only(screens.SETTING_LIMITS))
    if (limited := _LIMITS.get(label_key(who).removeprefix("only").removesuffix("only"))) is None:
        raise RefusedError(screens.which_limit(verb, turn.slash))
    if verb == "hosts":
        turn.state.managers_host = limited
    else:
        turn.state.managers_share = limited
    task = screens.HOSTING if verb == "hosts" else screens.SHARING
    turn.reply(screens.who_may(task, only_managers=limited))
