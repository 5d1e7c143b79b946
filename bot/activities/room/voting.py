"""What a player can do with a question in a channel."""

from dataclasses import replace
from datetime import timedelta

from bot.activities.room import quiz as flow
from bot.activities.room.state import Quiz
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError, new_id
from bot.chat.events import Signal
from bot.chat.messages import StoredAction
from bot.chat.text import gist
from bot.grading.grader import Grade, grade
from bot.learner.evidence import Verdict
from bot.learner.play import Round, Vote

FRESH_AFTER = timedelta(days=30)
"""How long before the same question can earn the same player a point on the board again."""
RESEND_AFTER = timedelta(minutes=1)
"""Longer than a double press, and short enough for someone who has had to open their DMs."""


async def _vote(turn: RoomTurn, action: StoredAction) -> None:
    quiz = next((q for q in turn.room.quizzes if q.round and q.round.id == action.ref), None)
    if quiz is None or quiz.round is None:
        raise StaleError("That question has closed, so this answer didn't count.")
    if (quiz.phase == "talking") != (action.name == "vote.again"):
        raise StaleError("The first vote has closed. The second is below.")
    asked = quiz.round.question
    said = asked.options[int(action.value)] if action.value else turn.event.text
    short = action.value or len(said) <= turn.parts.settings.limits.message_characters
    given = grade(asked, said) if short and said.strip() else None
    if given is None:
        raise StaleError("I couldn't read that as an answer. Press “Type answer” and try again.")
    if given.ask:
        raise StaleError(given.ask)
    await _count(turn, quiz, quiz.round, given)


async def _typed(turn: RoomTurn, _: StoredAction) -> None:
    """Take an option's text or letter as a press, and ignore all other talk."""
    for quiz in turn.room.quizzes:
        played = quiz.round
        if (
            played
            and played.question.options
            and (given := grade(played.question, turn.event.text))
        ):
            await _count(turn, quiz, played, given)
            return
    turn.changes.room.member = None


async def _count(turn: RoomTurn, quiz: Quiz, played: Round, given: Grade) -> None:
    recent = []
    if (member := turn.changes.room.member) and member.plays:
        since = played.at - FRESH_AFTER
        recent = await turn.store.rooms.votes_on_item(turn.id, played, member.learner, since)
    earlier = next((vote for vote in recent if vote.round == played.id), None)
    right = given.verdict is Verdict.CORRECT
    matched = played.question.answer if right else given.wrong.answer if given.wrong else None
    if quiz.phase == "talking":
        if earlier is None:
            raise StaleError("The second vote is for those who gave a first. Do join the argument!")
        vote, first_time = replace(earlier, second=matched or ""), earlier.second is None
    elif earlier and earlier.said == given.said:
        raise StaleError(f"I already have that: {gist(given.said, 100)}")
    else:
        seconds, first_time = (turn.now - played.at).total_seconds(), earlier is None
        fresh = all(vote is earlier for vote in recent)
        voter = turn.event.origin.dm
        vote = Vote(new_id(), played.id, voter, given.said, given.verdict, matched, seconds, fresh)
    turn.changes.room.vote = vote
    turn.update_member(plays=True)
    receipt = "Second vote" if quiz.phase == "talking" else "Got it" if first_time else "Changed to"
    turn.whisper(f"{receipt}: {gist(given.said, 100)}")
    if first_time:
        quiz.answered += 1
        flow.refresh(turn, quiz)


async def _missed(turn: RoomTurn, action: StoredAction) -> None:
    rooms = turn.store.rooms
    played = [each for each in await rooms.rounds_of_quiz(action.ref) if each.status == "closed"]
    if not (mine := await rooms.ballots(played, turn.learner.id)):
        raise StaleError("You didn't answer in that one, so there's nothing to send.")
    wrong = [vote for _, vote in mine if not vote.right]
    score = f"You got {len(mine) - len(wrong)} of {len(mine)}."
    if not wrong:
        raise StaleError(f"{score} You missed nothing. 🎉")
    if any(vote.sent and turn.now - vote.sent < RESEND_AFTER for vote in wrong):
        raise StaleError("I've just sent it. Look in our DM.")
    turn.changes.room.vote = replace(wrong[0], sent=turn.now)
    turn.signal(turn.event.origin, Signal.MISSED, action.ref)
    turn.whisper(f"{score} What you missed is on its way to our DM.")


ACTIONS: RoomHandlers = {
    "vote": _vote,
    "vote.again": _vote,
    "vote.typed": _typed,
    "vote.missed": _missed,
}
