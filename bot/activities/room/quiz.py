"""The course of a quiz: ask, vote, perhaps argue and vote again, reveal, and sum up."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.activities.room import ending, screens
from bot.activities.room.state import Quiz, Terms
from bot.activities.room.turn import RoomTurn
from bot.activities.turn import StaleError, new_id
from bot.chat.events import Signal
from bot.course.model import Concept, Course
from bot.learner.knowledge import Grasp
from bot.learner.play import Round
from bot.store.library import Edition
from bot.teaching.quiz import askable, choose, is_split, seconds_for, seconds_to_read, standings

TALK_SECONDS = 60
GATHERING_SECONDS = 180
"""The least time for a scheduled quiz's first question, which nobody is yet looking at."""
LATEST = timedelta(minutes=30)
"""A scheduled quiz that is later than this, as after downtime, is not played to an empty room."""
MAX_UNANSWERED = 2
MAX_IGNORED = 3
AIMED_AT = 40
"""How many of the latest players' mastery decides what to ask."""
NOTHING_TO_ASK = (
    "I have nothing on that for a channel. A quiz needs choices or short answers, "
    "which I can grade at once."
)


async def start(
    turn: RoomTurn, terms: Terms, edition: Edition, host: str, *, scheduled: bool = False
) -> None:
    course, before = edition.course, await turn.store.rooms.asked(turn.id, terms.course)
    if not (supply := len(askable(course, _concepts(course, terms), before))):
        raise StaleError(NOTHING_TO_ASK)
    terms = replace(terms, length=min(terms.length, supply))
    quiz = Quiz(new_id(), terms, edition.version, host, turn.now, scheduled)
    if terms.daily:
        turn.room.daily = quiz
    else:
        turn.room.quiz, turn.room.course = quiz, terms.course
    await _ask(turn, quiz)


async def move_on(turn: RoomTurn, quiz: Quiz) -> None:
    """Go to the next phase, because its time has come or the host says so."""
    if quiz.paused_with is not None:
        await stop(turn, quiz, "It was left paused, so I've ended it.")
    elif quiz.scheduled and turn.now - quiz.until > LATEST and not quiz.terms.daily:
        await stop(turn, quiz, "I was away for a while, so I've ended it here.")
    elif quiz.phase == "reading":
        await _ask(turn, quiz)
    else:
        await _close(turn, quiz)
        if quiz.unanswered >= MAX_UNANSWERED:
            await _finish(turn, quiz, "Nobody was answering, so I've stopped.")
        elif quiz.round is None and len(quiz.asked) >= quiz.terms.length:
            await _finish(turn, quiz)


async def skip(turn: RoomTurn, quiz: Quiz) -> None:
    """Drop the open question and its votes, and ask the next."""
    if quiz.round:
        turn.post(screens.skipped(quiz, quiz.round), replacing=quiz.message)
        turn.changes.room.discarded.append(quiz.round.id)
    quiz.round = quiz.paused_with = None
    await _ask(turn, quiz)


async def stop(turn: RoomTurn, quiz: Quiz, note: str = "") -> None:
    """End a quiz early. Answers that are already in still count."""
    await _close(turn, quiz, last=True)
    await _finish(turn, quiz, note)


def refresh(turn: RoomTurn, quiz: Quiz) -> None:
    if quiz.round:
        turn.post(screens.question(turn, quiz, quiz.round), replacing=quiz.message)


async def _ask(turn: RoomTurn, quiz: Quiz) -> None:
    terms, rooms = quiz.terms, turn.store.rooms
    if len(quiz.asked) >= terms.length:
        await _finish(turn, quiz)
        return
    if terms.course not in await turn.shelf():
        await _finish(turn, quiz, "Its course has been taken out of this channel.")
        return
    course = (await turn.store.library.edition(terms.course, quiz.edition)).course
    players = await rooms.players(turn.id, AIMED_AT) or [turn.learner]
    question = choose(
        course,
        _concepts(course, terms),
        [player.knowledge.get(terms.course) or Grasp() for player in players],
        quiz.asked,
        await rooms.asked(turn.id, terms.course),
        turn.now,
        turn.chance,
    )
    if question is None:
        await _finish(turn, quiz, "That's all that I can ask a channel on this.")
        return
    seconds = terms.seconds or seconds_for(question)
    if quiz.scheduled and not quiz.asked:
        seconds = max(seconds, GATHERING_SECONDS)
    quiz.round = Round(new_id(), quiz.id, terms.course, quiz.edition, question, turn.now)
    quiz.asked.append(question.item)
    quiz.phase, quiz.answered, quiz.until = "voting", 0, turn.now + timedelta(seconds=seconds)
    quiz.topic = course.by_id[question.concept].title
    turn.changes.room.rounds.append(quiz.round)
    quiz.message = turn.post(screens.question(turn, quiz, quiz.round))


def _concepts(course: Course, terms: Terms) -> Sequence[Concept]:
    return [each for each in course.concepts if each.id == terms.concept] or course.concepts


async def _close(turn: RoomTurn, quiz: Quiz, *, last: bool = False) -> None:
    if not (played := quiz.round) or not await turn.store.rooms.round(played.id):
        quiz.round, quiz.phase = None, "reading"
        return
    votes = [vote for _, vote in await turn.store.rooms.ballots([played])]
    quiz.answered = sum(quiz.phase == "voting" or vote.second is not None for vote in votes)
    turn.post(screens.closed(quiz, played), replacing=quiz.message)
    if quiz.phase == "voting" and not last and is_split(votes):
        seconds = max(TALK_SECONDS, (quiz.terms.seconds or 0) // 4)
        quiz.phase, quiz.answered, quiz.until = "talking", 0, turn.now + timedelta(seconds=seconds)
        quiz.message = turn.post(screens.question(turn, quiz, played))
        return
    turn.changes.room.rounds.append(replace(played, status="closed"))
    for vote in votes:
        turn.signal(vote.voter, Signal.PLAYED, played.id)
    course = (await turn.store.library.edition(played.course, played.edition)).course
    result = screens.result(quiz, played, votes, course)
    quiz.unanswered, quiz.played = 0 if votes else quiz.unanswered + 1, quiz.played or bool(votes)
    seconds = seconds_to_read(result.text)
    quiz.round, quiz.phase, quiz.until = None, "reading", turn.now + timedelta(seconds=seconds)
    more = len(quiz.asked) < quiz.terms.length and quiz.unanswered < MAX_UNANSWERED
    turn.post(screens.with_more_to_come(result, quiz, seconds) if more and not last else result)


async def _finish(turn: RoomTurn, quiz: Quiz, note: str = "") -> None:
    room, rooms = turn.room, turn.store.rooms
    room.quiz, room.daily = (room.quiz, None) if quiz.terms.daily else (None, room.daily)
    played = [
        each
        for each in await rooms.rounds_of_quiz(quiz.id)
        if each.status != "void" and each.id not in turn.changes.room.discarded
    ]
    if not (ballots := await rooms.ballots(played)):
        if not quiz.terms.daily:
            turn.announce(f"🏁 {note or 'The quiz is over.'} {turn.spell('quiz')} starts another.")
    elif not quiz.terms.daily:
        ranked = standings(ballots)
        members = await rooms.members(turn.id, [player for player, _ in ranked])
        shown = [(members[p].name, n) for p, n in ranked if p in members and not members[p].hidden]
        course = (await turn.store.library.edition(quiz.terms.course, quiz.edition)).course
        turn.post(ending.podium(quiz, shown, played, ballots, course, note))
    for each in [s for s in room.schedules if quiz.scheduled and s.terms.daily == quiz.terms.daily]:
        each.ignored = 0 if quiz.played else each.ignored + 1
        if each.ignored >= MAX_IGNORED:
            room.schedules.remove(each)
            turn.announce(
                f"The last {MAX_IGNORED} went unanswered, so I've stopped this schedule. "
                f"{turn.spell('quiz help')} shows how to set another."
            )
