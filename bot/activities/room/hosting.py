"""The quiz command: starting one, and the host's controls."""

from datetime import timedelta

from bot.activities.room import quiz as flow
from bot.activities.room import schedule
from bot.activities.room.state import Quiz
from bot.activities.room.terms import read_terms
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError
from bot.chat.messages import StoredAction
from bot.chat.text import label_key

LONGEST_PAUSE = timedelta(hours=1)
FORMS = {
    "quiz variance 10 30s": "A course or topic, how many questions, and the time for each.",
    "quiz pause": "For the host, as are resume, next, skip and stop.",
    "quiz schedule Mon Thu 18:00 Berlin sql": "A regular quiz. This and the rest are for managers.",
    "quiz daily weekdays 09:00 Berlin sql": "A question of the day.",
    "quiz schedule off": "Ends both.",
    "quiz role @Teachers": "Gives a role a manager's rights here.",
}
AT_HAND = timedelta(minutes=10)
"""How long after someone's last act in a channel a private reply can still reach them there."""
CANNOT_POST = (
    "I can't write in {where}, so any quiz or schedule there has stopped. "
    "Add me to it, or allow me to send messages there, and start again."
)


async def _quiz(turn: RoomTurn, action: StoredAction) -> None:
    verb, _, rest = action.value.partition(" ")
    match verb.casefold():
        case "help":
            turn.whisper(
                "\n\n".join(f"`{turn.spell(form)}`\n{does}" for form, does in FORMS.items())
            )
        case "pause" | "resume" | "next" | "skip" | "stop" | "end" | "cancel" as control:
            if not turn.room.quizzes:
                raise StaleError("No quiz is under way here.")
            await _obey(turn, turn.room.quizzes[0], control)
        case "schedule" if rest.casefold().startswith("daily "):
            await schedule.arrange(turn, f"every day {rest.partition(' ')[2]}", daily=False)
        case "schedule" | "daily" as kind:
            await schedule.arrange(turn, rest, daily=kind == "daily")
        case "role":
            _name_role(turn, rest)
        case _ if turn.room.quiz:
            raise StaleError("A quiz is already under way here. Join in!")
        case _:
            await flow.start(turn, *await read_terms(turn, action.value), turn.learner.id)


async def _control(turn: RoomTurn, action: StoredAction) -> None:
    quiz = turn.room.quiz
    if quiz is None or quiz.moment != action.ref:
        raise StaleError("The quiz has moved on from there.")
    await _obey(turn, quiz, action.value)


async def _obey(turn: RoomTurn, quiz: Quiz, control: str) -> None:
    if quiz.host != turn.learner.id and not turn.is_manager:
        raise StaleError("Only the quiz's host or a manager can do that.")
    left = quiz.paused_with
    match control:
        case "pause" if left is None:
            quiz.paused_with, quiz.until = quiz.until - turn.now, turn.now + LONGEST_PAUSE
            flow.refresh(turn, quiz)
            if not quiz.round:
                turn.announce(f"⏸ Paused. The host can go on with {turn.spell('quiz resume')}.")
        case "resume" if left is not None:
            quiz.paused_with, quiz.until = None, turn.now + left
            flow.refresh(turn, quiz)
            if not quiz.round:
                await flow.move_on(turn, quiz)
        case "next":
            quiz.paused_with = None
            await flow.move_on(turn, quiz)
        case "skip":
            await flow.skip(turn, quiz)
        case "stop" | "end" | "cancel":
            await flow.stop(turn, quiz, "It was stopped early.")
        case _:
            raise StaleError("It's already paused." if left is not None else "It isn't paused.")


def _name_role(turn: RoomTurn, role: str) -> None:
    if not turn.event.manager:
        raise StaleError("Only a manager can name a role.")
    if not label_key(role):
        raise StaleError(f"Name a role, like {turn.spell('quiz role @Teachers')}, or say off.")
    turn.room.role = None if label_key(role) == "off" else label_key(role)
    who = "Managers and that role" if turn.room.role else "Only managers"
    turn.whisper(f"{who} can now schedule, assign, report and void here.")


async def _unreachable(turn: RoomTurn, _: StoredAction) -> None:
    room = turn.room
    hosts = {each.host for each in room.quizzes if each.host} | {s.host for s in room.schedules}
    turn.changes.room.discarded += [quiz.round.id for quiz in room.quizzes if quiz.round]
    room.quiz, room.daily, room.schedules = None, None, []
    rooms = turn.store.rooms
    for host in (await rooms.members(turn.id, hosts)).values():
        if turn.now - host.seen > AT_HAND:
            where = "a channel where you set up a quiz"
            turn.whisper(CANNOT_POST.format(where=where), to=host.address.dm)
        else:
            turn.whisper(CANNOT_POST.format(where="that channel"), to=host.address)
    if not hosts and (asker := await rooms.last_seen(turn.id, turn.now - AT_HAND)):
        turn.whisper(CANNOT_POST.format(where="that channel"), to=asker)


ACTIONS: RoomHandlers = {
    "quiz": _quiz,
    "quiz.control": _control,
    "signal.unreachable": _unreachable,
}
