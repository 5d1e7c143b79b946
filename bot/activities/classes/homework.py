"""A member's assignments in their DM: hearing of them, starting one, and flagging a question."""

from bot.actions import classes as actions
from bot.actions.lesson import Learn
from bot.actions.menu import Introduce
from bot.actions.review import StudyAssignment
from bot.activities.classes import assignment_screens as screens
from bot.activities.classes import launch_screens
from bot.activities.classes.choosing import own_name
from bot.conversation import standings
from bot.conversation.router import NextStep, Outcome, RefusedError, Router
from bot.conversation.turn import ChannelTurn, Turn
from bot.services import (
    assignments,
    catalog,
    class_access,
    class_notices,
    classes,
    corrections,
    homework,
)
from bot.services.class_errors import Cause, ClassError
from bot.understanding.subjects import subject_key

router = Router()


@router.on(actions.SendClassNotices)
async def send_notices(action: actions.SendClassNotices, turn: Turn) -> None:
    work, is_here = turn.work, action.is_here
    owed = await class_notices.take_owed(work, is_here=is_here)
    to = turn.address if is_here else work.learner.reminders.to or turn.address
    for heading, listed in (
        (
            screens.new_work(dict.fromkeys(each.classroom.name for each in owed.assigned)),
            owed.assigned,
        ),
        (screens.DATE_MOVED, owed.moved),
        (screens.DUE_SOON, owed.due_soon),
    ):
        if listed:
            turn.send(standings.listing(listed, work.learner, work.now, title=heading), to)
    for digest in owed.digests:
        turn.reply_naming(digest.classroom.id, screens.digest(digest), to)


@router.on(actions.WelcomeFromPlatform)
async def welcome(action: actions.WelcomeFromPlatform, turn: Turn) -> Outcome:
    work = turn.work
    classroom = await classes.find(work, action.classroom) if action.classroom else None
    if classroom and classroom.archived:
        turn.reply(launch_screens.archived(classroom))
    elif action.is_first and (found := await class_access.membership(work, action.classroom)):
        turn.reply(launch_screens.first_launch(*found))
    own = [each for each in await homework.standings(work) if each.classroom.id == action.classroom]
    opened = [each for each in own if each.assignment.id == action.assignment]
    if action.assignment and not opened:
        turn.reply(launch_screens.NOT_SET_FOR_YOU)
    if not own:
        return NextStep(Introduce())
    await class_notices.note_as_told(work, own)  # Or a notice would soon bury this.
    listing = standings.listing(opened or own, work.learner, work.now)
    others = [each for each in own if opened and each not in opened and not each.is_passed]
    turn.reply(launch_screens.with_others(listing, others) if others else listing)
    return None


@router.on(actions.WorkOnAssignment)
async def work_on(action: actions.WorkOnAssignment, turn: Turn) -> Outcome:
    work = turn.work
    if not (standing := await homework.standing_on(work, action.assignment)):
        raise ClassError(Cause.ASSIGNMENT_WITHDRAWN)
    if not standing.to_ask:
        turn.reply(standings.listing([standing], work.learner, work.now))
        return None
    course_id = standing.assignment.course
    course, lesson = (await work.courses())[course_id], turn.state.lesson
    concept = course.items[standing.to_ask[0]][0]
    is_new = concept.explanations and concept.id not in work.knowledge(course_id).skills
    is_under_way = lesson and (lesson.course, lesson.lesson.goal) == (course_id, concept.id)
    if not course.deck and (is_new or is_under_way):
        return Learn(subject_key(course_id, concept.id))
    return StudyAssignment(action.assignment)


@router.on(actions.FlagOwnQuestion)
async def flag(action: actions.FlagOwnQuestion, turn: Turn) -> None:
    found = (await catalog.get(turn.work, action.course)).course.items.get(action.item)
    if not (found and await homework.is_assigned(turn.work, action.course, action.item)):
        raise RefusedError(screens.NOT_ASSIGNED_NOW)
    _, item = found
    corrections.flag(turn.work, (action.course, action.item), action.text)
    turn.reply(screens.flagged(action, item))


@router.on(actions.AcceptAssignment)
async def accept(action: actions.AcceptAssignment, turn: ChannelTurn) -> None:
    person = turn.event.origin.dm
    await assignments.accept(turn.work, turn.channel, action.assignment, person, own_name(turn))
    turn.reply(screens.ACCEPTED)


@router.on(actions.AssignmentAccepted)
async def tell_assignee(action: actions.AssignmentAccepted, turn: Turn) -> None:
    if edition := (await turn.work.editions()).get(action.course):
        turn.reply(screens.accepted(edition, action.due))
