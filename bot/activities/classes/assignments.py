"""A course set for a channel, with a due date."""

import re
from dataclasses import replace

from bot.actions import classes as actions
from bot.activities.classes import screens
from bot.chat.events import Signal
from bot.conversation.channel_state import Assignment
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.screens import no_cards_yet
from bot.conversation.turn import ChannelTurn, Turn
from bot.reminders import dates
from bot.services import groups
from bot.services.unit_of_work import new_id

MAX_ASSIGNMENTS = 10

router = Router()


@router.on(actions.AssignCommand)
async def assign_command(action: actions.AssignCommand, turn: ChannelTurn) -> Outcome:
    if action.request:
        return actions.ChangeAssignments(action.request)
    work, editions = turn.work, await groups.editions(turn.work, turn.channel)
    if not (current := [each for each in turn.state.assignments if each.course in editions]):
        turn.reply(screens.nothing_assigned(turn.slash))
    for each in current:
        edition = editions[each.course]
        assignees = await groups.assignees(work, turn.channel, each.id, edition)
        turn.reply(screens.assignment_status(each, edition.course, assignees, work.learner.id))
    return None


@router.on(actions.ChangeAssignments)
async def change_assignments(action: actions.ChangeAssignments, turn: ChannelTurn) -> None:
    if off := re.fullmatch(r"(?i)off\b(.*)|(.*)\boff", action.request):
        await _withdraw(turn, (off[1] or off[2] or "").strip())
        return
    state, (due, words) = turn.state, dates.extract_date(action.request, turn.today)
    if due is None:
        raise RefusedError(screens.needs_due_date(turn.slash))
    name = re.sub(r"(?i)(\b(by|due|on|until)\W*)+$", "", words).strip()
    edition, concept = await groups.find(turn.work, turn.channel, name, state.course)
    if not edition.course.concepts:
        raise RefusedError(no_cards_yet(edition.course))
    if concept and len(edition.course.concepts) > 1:
        raise RefusedError(screens.whole_courses_only(edition.course, concept, due, turn.slash))
    new = Assignment(new_id(), edition.id, due, turn.work.learner.id)
    # A new date from the same person keeps those who have accepted.
    for old in state.assignments:
        if (old.course, old.by) == (new.course, new.by):
            new = replace(new, id=old.id)
    others = [each for each in state.assignments if each.course != edition.id]
    state.assignments = [*others, new][-MAX_ASSIGNMENTS:]
    turn.post(screens.assigned(new, edition.course))


@router.on(actions.AcceptAssignment)
async def accept(action: actions.AcceptAssignment, turn: ChannelTurn) -> None:
    found = next((each for each in turn.state.assignments if each.id == action.assignment), None)
    if found is None:
        raise RefusedError(screens.ASSIGNMENT_GONE)
    if not await groups.accept_assignment(turn.work, turn.channel, found.id):
        raise RefusedError(screens.ALREADY_ACCEPTED)
    groups.signal(turn.work, turn.event.origin, Signal.ASSIGNED, f"{found.course} {found.due}")
    turn.reply(screens.ACCEPTED)


@router.on(actions.AssignmentAccepted)
async def tell_assignee(action: actions.AssignmentAccepted, turn: Turn) -> None:
    if edition := (await turn.work.editions()).get(action.course):
        turn.reply(screens.assignment_in_dm(edition, action.due))


async def _withdraw(turn: ChannelTurn, name: str) -> None:
    state = turn.state
    if not name:
        state.assignments = []
        turn.reply(screens.NO_ASSIGNMENTS)
        return
    edition, _ = await groups.find(turn.work, turn.channel, name, state.course)
    if all(each.course != edition.id for each in state.assignments):
        raise RefusedError(screens.not_assigned(edition.course))
    state.assignments = [each for each in state.assignments if each.course != edition.id]
    turn.reply(screens.withdrawn(edition.course))
