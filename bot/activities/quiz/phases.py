"""The phases of a quiz: ask, vote, perhaps talk and vote again, reveal, and sum up."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.activities.quiz import screens
from bot.conversation.channel_state import Quiz, QuizSettings
from bot.conversation.router import RefusedError
from bot.conversation.turn import ChannelTurn, Reply
from bot.course.model import Concept, Course
from bot.learner.quiz_records import Round
from bot.services import catalog, groups
from bot.services.unit_of_work import new_id
from bot.store.library import Edition
from bot.teaching.quiz import askable, is_split, seconds_for, seconds_to_read

TALK_SECONDS = 60
GATHERING_SECONDS = 180
"""The least time for a scheduled quiz's first question, which nobody is yet looking at."""
MAX_DELAY = timedelta(minutes=30)
"""A scheduled quiz that is later than this, as after downtime, is not played to an empty room."""
MAX_UNANSWERED = 2
MAX_IGNORED = 3


async def start(
    turn: ChannelTurn,
    settings: QuizSettings,
    edition: Edition,
    host: str,
    *,
    scheduled: bool = False,
    gathers: bool = False,
) -> None:
    """Start a quiz. One that `gathers` was asked for from outside, so nobody is looking yet."""
    course = edition.course
    before = await groups.last_asked(turn.work, turn.channel, edition, settings.items)
    if not (supply := len(askable(course, _concepts(course, settings), before))):
        raise RefusedError(screens.NOTHING_TO_ASK)
    settings = replace(settings, length=min(settings.length, supply))
    quiz = Quiz(new_id(), settings, edition.version, host, turn.work.now, scheduled)
    if settings.daily:
        turn.state.daily = quiz
    else:
        turn.state.quiz, turn.state.course = quiz, settings.course
    await _ask(turn, quiz, GATHERING_SECONDS if scheduled or gathers else 0)


async def advance(turn: ChannelTurn, quiz: Quiz) -> None:
    """Go to the next phase, because its time has come or the host says so."""
    if quiz.paused_with is not None:
        await stop(turn, quiz, screens.LEFT_PAUSED)
    elif quiz.scheduled and turn.work.now - quiz.until > MAX_DELAY and not quiz.settings.daily:
        await stop(turn, quiz, screens.TUTOR_WAS_AWAY)
    elif quiz.phase == "reading":
        await _ask(turn, quiz)
    else:
        await _close_vote(turn, quiz)
        if quiz.unanswered >= MAX_UNANSWERED:
            await _finish(turn, quiz, screens.NOBODY_ANSWERING)
        elif quiz.round is None and len(quiz.asked) >= quiz.settings.length:
            await _finish(turn, quiz)


async def skip(turn: ChannelTurn, quiz: Quiz) -> None:
    """Drop the open question and its votes, and ask the next."""
    if quiz.round:
        turn.post(screens.skipped(quiz, quiz.round), replacing=quiz.message)
        turn.work.changes.channel.discarded.append(quiz.round.id)
    quiz.round = quiz.paused_with = None
    await _ask(turn, quiz)


async def stop(turn: ChannelTurn, quiz: Quiz, note: str) -> None:
    """End a quiz early. Answers that are already in still count."""
    await _close_vote(turn, quiz, last=True)
    await _finish(turn, quiz, note)


def refresh(turn: ChannelTurn, quiz: Quiz) -> None:
    """Redraw the open question, whose count or clock has changed."""
    if quiz.round:
        turn.post(screens.question(quiz, quiz.round, turn.state, turn.work.now), quiz.message)


async def _ask(turn: ChannelTurn, quiz: Quiz, least_seconds: int = 0) -> None:
    work, settings = turn.work, quiz.settings
    if len(quiz.asked) >= settings.length:
        await _finish(turn, quiz)
        return
    if settings.course not in await groups.editions(work, turn.channel):
        await _finish(turn, quiz, screens.COURSE_REMOVED)
        return
    edition = await catalog.get_version(work, settings.course, quiz.edition)
    concepts = _concepts(edition.course, settings)
    before = await groups.last_asked(work, turn.channel, edition, settings.items)
    question = await groups.choose_question(
        work, turn.channel, edition, concepts, quiz.asked, before, turn.rng
    )
    if question is None:
        await _finish(turn, quiz, screens.OUT_OF_QUESTIONS)
        return
    seconds = max(settings.seconds or seconds_for(question), least_seconds)
    quiz.round = Round(new_id(), quiz.id, settings.course, quiz.edition, question, work.now)
    quiz.asked.append(question.item)
    quiz.phase, quiz.answered, quiz.until = "voting", 0, work.now + timedelta(seconds=seconds)
    quiz.topic = edition.course.by_id[question.concept].title
    work.changes.channel.rounds.append(quiz.round)
    quiz.message = _post(turn, quiz, screens.question(quiz, quiz.round, turn.state, work.now))
    if not settings.daily:  # Its answer comes hours later, when nobody is watching a thread.
        quiz.thread = quiz.thread or quiz.message


async def _close_vote(turn: ChannelTurn, quiz: Quiz, *, last: bool = False) -> None:
    """Close the vote. If the group is split it talks and votes again; else show the answer."""
    work, now = turn.work, turn.work.now
    if not (played := quiz.round) or not await groups.find_round(work, played.id):
        quiz.round, quiz.phase = None, "reading"
        return
    votes = await groups.votes_in(work, played)
    quiz.answered = sum(quiz.phase == "voting" or vote.second is not None for vote in votes)
    turn.post(screens.closed(quiz, played, work.platform), replacing=quiz.message)
    if quiz.phase == "voting" and not last and is_split(votes):
        seconds = max(TALK_SECONDS, (quiz.settings.seconds or 0) // 4)
        quiz.phase, quiz.answered, quiz.until = "talking", 0, now + timedelta(seconds=seconds)
        quiz.message = _post(turn, quiz, screens.question(quiz, played, turn.state, now))
        return
    groups.close_round(work, played, votes)
    course = (await catalog.get_version(work, played.course, played.edition)).course
    result = screens.result(quiz, played, votes, course)
    quiz.unanswered, quiz.played = 0 if votes else quiz.unanswered + 1, quiz.played or bool(votes)
    seconds = seconds_to_read(result.text)
    quiz.round, quiz.phase, quiz.until = None, "reading", now + timedelta(seconds=seconds)
    more = len(quiz.asked) < quiz.settings.length and quiz.unanswered < MAX_UNANSWERED
    _post(
        turn,
        quiz,
        screens.with_more_to_come(result, quiz, seconds) if more and not last else result,
    )


async def _finish(turn: ChannelTurn, quiz: Quiz, note: str = "") -> None:
    work, state, settings = turn.work, turn.state, quiz.settings
    if settings.daily:
        state.daily = None
    else:
        state.quiz = None
        played, votes = await groups.results(work, quiz.id)
        if votes:
            ranked = await groups.ranking(work, turn.channel, votes)
            course = (await catalog.get_version(work, settings.course, quiz.edition)).course
            _post(turn, quiz, screens.podium(quiz, ranked, played, votes, course, note))
        else:
            _post(turn, quiz, screens.nobody_played(note, turn.slash))
    for each in [
        s for s in state.schedules if quiz.scheduled and s.settings.daily == settings.daily
    ]:
        each.ignored = 0 if quiz.played else each.ignored + 1
        if each.ignored >= MAX_IGNORED:
            state.schedules.remove(each)
            turn.post(screens.schedule_ignored(MAX_IGNORED, turn.slash))


def _post(turn: ChannelTurn, quiz: Quiz, reply: Reply) -> str:
    return turn.post(reply, follows=quiz.thread)


def _concepts(course: Course, settings: QuizSettings) -> Sequence[Concept]:
    if settings.items:
        return list({course.items[i][0].id: course.items[i][0] for i in settings.items}.values())
    return [each for each in course.concepts if each.id == settings.concept] or course.concepts
