"""A course set for a channel, with a due date."""

import re
from dataclasses import replace

from bot.activities.room.state import Assignment
from bot.activities.room.terms import named_course
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError, new_id
from bot.chat.days import spelt
from bot.chat.events import Signal
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.learner.knowledge import Grasp
from bot.reminders import dates
from bot.reminders.unclear import UnclearError
from bot.teaching.decks import has_finished

MAX_ASSIGNMENTS = 10
MAX_NAMES = 200


async def _assign(turn: RoomTurn, action: StoredAction) -> None:
    if not action.value:
        await _describe(turn)
        return
    turn.require_manager("assign a course")
    if off := re.fullmatch(r"(?i)off\b(.*)|(.*)\boff", action.value):
        await _withdraw(turn, (off[1] or off[2] or "").strip())
        return
    due, words = dates.take_date(action.value, turn.today)
    if due is None:
        raise UnclearError(f"Add a due date, like {turn.spell('assign statistics 1 March')}")
    words = re.sub(r"(?i)(\b(by|due|on|until)\W*)+$", "", words).strip()
    edition, topic = await named_course(turn, words)
    if topic and len(edition.course.concepts) > 1:
        whole = turn.spell(f"assign {edition.course.name} {due}")
        raise UnclearError(f"{topic.title} is one topic, and I assign whole courses: {whole}")
    others = [each for each in turn.room.assignments if each.course != edition.id]
    new = Assignment(new_id(), edition.id, due, turn.learner.id)
    # A new date from the same person keeps those who have accepted.
    for old in turn.room.assignments:
        if (old.course, old.by) == (new.course, new.by):
            new = replace(new, id=old.id)
    turn.room.assignments = [*others, new][-MAX_ASSIGNMENTS:]
    text = (
        f"Due {spelt(due)}. If you accept, I'll teach it in our DM. Whoever assigned it will "
        "see whether you finished, and nothing else about you."
    )
    turn.post(Block(Kind.NOTICE, text, title=f"📌 {edition.course.title}", buttons=(_accept(new),)))


async def _withdraw(turn: RoomTurn, name: str) -> None:
    room = turn.room
    if not name:
        room.assignments = []
        turn.whisper("This channel has no assignments now.")
        return
    edition, _ = await named_course(turn, name)
    if all(each.course != edition.id for each in room.assignments):
        raise StaleError(f"{edition.course.title} isn't assigned here.")
    room.assignments = [each for each in room.assignments if each.course != edition.id]
    turn.whisper(f"The assignment of {edition.course.title} is withdrawn.")


async def _accepted(turn: RoomTurn, action: StoredAction) -> None:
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
        lines = [f"📌 {course.title}, due {spelt(each.due)}."]
        done = {
            learner.id: (name, has_finished(course, learner.knowledge.get(each.course) or Grasp()))
            for name, learner in await turn.store.rooms.assignees(turn.id, each.id)
        }
        if each.by == turn.learner.id:
            count = f"{sum(finished for _, finished in done.values())} of {len(done)}"
            lines.append(f"{count} have finished." if done else "Nobody has accepted it yet.")
            names = [f"{'✅' if finished else '⏳'} {name}" for name, finished in done.values()]
            lines += names[:MAX_NAMES]
            if names[MAX_NAMES:]:
                lines.append(f"… and {len(names) - MAX_NAMES} more")
            turn.whisper("\n".join(lines))
        elif turn.learner.id not in done:
            turn.whisper(lines[0], _accept(each))
        elif done[turn.learner.id][1]:
            turn.whisper(f"{lines[0]} You've finished it. 🎉")
        else:
            go_on = Button("Go on in my DM", Role.CONFIRM, StoredAction("share.study", each.course))
            turn.whisper(f"{lines[0]} You've accepted it, and have more to do.", go_on)


def _accept(assignment: Assignment) -> Button:
    label = "Accept: the assigner sees if I finish"
    return Button(label, Role.CONFIRM, StoredAction("assign.accept", assignment.id))


ACTIONS: RoomHandlers = {"assign": _assign, "assign.accept": _accepted}
