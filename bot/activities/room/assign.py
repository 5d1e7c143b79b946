"""A course set for a channel, with a due date."""

import re
from dataclasses import replace

from bot.activities.room.state import Assignment
from bot.activities.room.terms import named_course
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError, new_id
from bot.chat.events import Signal
from bot.chat.messages import Action, Block, Button, Kind, Role
from bot.learner.knowledge import Grasp
from bot.reminders import dates
from bot.reminders.requests import UnclearError
from bot.teaching.decks import has_finished

MAX_ASSIGNMENTS = 10
MAX_NAMES = 200


async def _assign(turn: RoomTurn, action: Action) -> None:
    if not action.value:
        await _describe(turn)
        return
    turn.require_manager("assign a course")
    if action.value.casefold() == "off":
        turn.room.assignments = []
        turn.whisper("This channel has no assignments now.")
        return
    due, words = dates.take_date(action.value, turn.today)
    if due is None:
        raise UnclearError(f"Add a due date, like {turn.spell('assign statistics 1 March')}")
    edition, _ = await named_course(turn, re.sub(r"(?i)\b(by|due|on|until)\W*$", "", words).strip())
    others = [each for each in turn.room.assignments if each.course != edition.id]
    new = Assignment(new_id(), edition.id, due, turn.learner.id)
    # A new date from the same person keeps those who have accepted.
    for old in turn.room.assignments:
        if (old.course, old.by) == (new.course, new.by):
            new = replace(new, id=old.id)
    turn.room.assignments = [*others, new][-MAX_ASSIGNMENTS:]
    text = (
        f"Due {dates.spelt(due)}. If you accept, I'll teach it in our DM. Whoever assigned it will "
        "see whether you finished, and nothing else about you."
    )
    turn.post(Block(Kind.NOTICE, text, title=f"📌 {edition.course.title}", buttons=(_accept(new),)))


async def _accepted(turn: RoomTurn, action: Action) -> None:
    found = next((each for each in turn.room.assignments if each.id == action.ref), None)
    if found is None:
        raise StaleError("That assignment has been withdrawn.")
    taken = await turn.store.rooms.assignees(turn.id, found.id)
    if any(learner.id == turn.learner.id for _, learner in taken):
        raise StaleError("You've already accepted that one.")
    turn.changes.room.accepted = found.id
    turn.update_member(plays=True)
    turn.signal(turn.event.origin, Signal.ASSIGNED, f"{found.course} {found.due}")
    turn.whisper("Accepted. See you in our DM.")


async def _describe(turn: RoomTurn) -> None:
    shelf = await turn.shelf()
    current = [each for each in turn.room.assignments if each.course in shelf]
    if not current:
        example = turn.spell("assign statistics 1 March")
        turn.whisper(f"Nothing is assigned here. A manager can use {example}")
    for each in current:
        course = shelf[each.course].course
        lines = [f"📌 {course.title}, due {dates.spelt(each.due)}."]
        if each.by != turn.learner.id:
            turn.whisper(lines[0], _accept(each))
            continue
        done = [
            (name, has_finished(course, learner.knowledge.get(each.course) or Grasp()))
            for name, learner in await turn.store.rooms.assignees(turn.id, each.id)
        ]
        lines.append(f"{sum(finished for _, finished in done)} of {len(done)} have finished.")
        lines += [f"{'✅' if finished else '⏳'} {name}" for name, finished in done[:MAX_NAMES]]
        turn.whisper("\n".join(lines))


def _accept(assignment: Assignment) -> Button:
    label = "Accept: the assigner sees if I finish"
    return Button(label, Role.CONFIRM, Action("assign.accept", assignment.id))


ACTIONS: RoomHandlers = {"assign": _assign, "assign.accept": _accepted}
