"""`/assign`: listing a class's assignments, and setting, moving, extending and withdrawing them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.actions import classes as actions
from bot.activities.classes import assignment_screens as screens
from bot.activities.classes import class_screens
from bot.activities.classes.choosing import channels_class, chosen_class, own_name
from bot.activities.classes.membership import ask, known_zone
from bot.chat.text import label_key, plain_words
from bot.conversation import standings
from bot.conversation.router import ClassRefusedError, Outcome, Router
from bot.conversation.screens import managers_only, no_cards_yet
from bot.conversation.turn import BaseTurn
from bot.learner.class_records import PASS_MARK, Assignment, ClassRole, Classroom
from bot.services import assignments, class_access, class_reports, classes, homework
from bot.store.library import Edition
from bot.understanding.assignment_requests import read_assignment, read_subjects, split_people
from bot.understanding.class_questions import (
    ClassQuestion,
    asks_for_new_class,
    asks_to_assign_unnamed_work,
    read_class_question,
    read_order_to_assign,
    without_filler,
)
from bot.understanding.people import people_called
from bot.understanding.subjects import split_course_name

UNNAMED_CLASS = "Study group"

router = Router()


@router.on(actions.AssignCommand)
async def assign_command(action: actions.AssignCommand, turn: BaseTurn) -> Outcome:
    if action.request:
        return actions.ChangeAssignments(action.request, action.classroom)
    work, here = turn.work, await channels_class(turn)
    only = action.classroom or (here.id if here else "")
    own = [each for each in await homework.standings(work) if only in ("", each.classroom.id)]
    if own:
        turn.reply(standings.listing(own, work.learner, work.now))
    enrolled = [e.classroom for e in await work.enrolments() if only in ("", e.classroom.id)]
    shown = bool(own)
    for classroom in enrolled or ([here] if here and only == here.id else []):
        if (book := await class_reports.gradebook(work, classroom)).assignments:
            turn.reply_naming(classroom.id, screens.progress(book, work.learner, work.now))
            shown = True
    if not shown and here and not enrolled:
        turn.reply(class_screens.invitation(here, turn.slash))
    elif not shown:
        turn.reply(screens.nothing_assigned(turn.slash))
    return None


@router.on(actions.AskAboutClass)
async def ask_about_class(action: actions.AskAboutClass, turn: BaseTurn) -> Outcome:
    """Take a sentence to the page that it is about. Setting work is offered, and never done."""
    roles = {each.member.role for each in await turn.work.enrolments()}
    if asks_for_new_class(action.request):
        return actions.StartClass()
    if ClassRole.TEACHER in roles and asks_to_assign_unnamed_work(action.request):
        return actions.DescribeAssignment()
    if ClassRole.TEACHER in roles and (request := read_order_to_assign(action.request)):
        return screens.offer_to_assign(request)
    match read_class_question(action.request), any(role.is_staff for role in roles):
        case ClassQuestion.GRADEBOOK, True:
            return actions.ShowGradebook()
        case ClassQuestion.MISTAKES, True:
            return actions.ShowMistakes()
        case ClassQuestion.PEOPLE, True:
            return actions.ManageClass("people")
        case ClassQuestion.PROGRESS, True:
            return actions.AssignCommand()
    return actions.ClassCommand()


@router.on(actions.DescribeAssignment)
async def describe_assignment(action: actions.DescribeAssignment, turn: BaseTurn) -> Outcome:
    if request := read_order_to_assign(action.text) or without_filler(action.text):
        if not request.casefold().startswith(action.subject.casefold()):
            request = f"{action.subject} {request}"
        return actions.ChangeAssignments(request, action.classroom)
    ask(turn, action, screens.ask_about_assignment(action))
    return None


@router.on(actions.ChangeAssignments)
async def change_assignments(action: actions.ChangeAssignments, turn: BaseTurn) -> None:
    extension = re.fullmatch(r"(?is)(?:extend|extension(?: for)?) (.*)", action.request)
    off = re.fullmatch(r"(?is)off\b(.*)|(.*)\boff", action.request)
    if not (classroom := await _class_to_change(turn, action, may_start=not (extension or off))):
        return
    if extension:
        await _extend(turn, await class_access.as_staff(turn.work, classroom.id), extension[1])
    elif off:
        await _check_rights(turn, classroom)
        await _withdraw(turn, classroom, (off[1] or off[2] or "").strip())
    else:
        await _check_rights(turn, classroom)
        await _assign(turn, classroom, action.request)


async def _class_to_change(
    turn: BaseTurn, action: actions.ChangeAssignments, *, may_start: bool
) -> Classroom | None:
    """Return the class meant. A channel that has none gets one with its first assignment."""
    origin, work = turn.event.origin, turn.work
    if not origin.channel or action.classroom or await channels_class(turn):
        return await chosen_class(turn, action)
    if not turn.is_manager:
        raise ClassRefusedError(managers_only(screens.ASSIGNING))
    if not may_start:
        raise ClassRefusedError(screens.nothing_assigned(turn.slash))
    classroom = await classes.create(
        work, UNNAMED_CLASS, origin.dm, own_name(turn), known_zone(turn)
    )
    return await classes.bind(work, classroom, origin)


async def _check_rights(turn: BaseTurn, classroom: Classroom) -> None:
    """Let a class's teachers set work, and in its channel that channel's managers too."""
    if classroom.room != turn.event.origin.conversation:
        await class_access.as_teacher(turn.work, classroom.id)
    elif not turn.is_manager:
        raise ClassRefusedError(managers_only(screens.ASSIGNING))


async def _assign(turn: BaseTurn, classroom: Classroom, text: str) -> None:
    work, editions = turn.work, (await assignments.assignable(turn.work, classroom)).values()
    wanted = read_assignment(text, work.now, classroom.tzinfo, editions)
    is_undated = not wanted.due and wanted.within_days is None
    if is_undated and turn.event.origin.channel:
        raise ClassRefusedError(screens.needs_due_date(turn.slash))
    subject, names = split_people(wanted.rest, editions)
    edition, topics = _find(editions, subject, work.learner.course, turn.slash)
    people = await classes.people(work, classroom)
    named = list({(each := classes.find_person(people, n)).learner: each for n in names}.values())
    if is_undated:
        dating = actions.DescribeAssignment(text, classroom.id)
        ask(turn, dating, screens.ask_about_assignment(dating))
        return
    if not named and (old := await _still_open(turn, classroom, edition, topics)):
        mark = old.pass_mark if wanted.pass_mark is None else wanted.pass_mark
        moved = replace(old, pass_mark=mark, due=wanted.due, within_days=wanted.within_days)
        moved = await assignments.change(work, classroom, moved)
        outline, is_new = await assignments.outline(work, classroom, moved), False
    else:
        plan = assignments.Plan(
            course=edition.id,
            topics=topics,
            due=wanted.due,
            within_days=wanted.within_days,
            pass_mark=PASS_MARK if wanted.pass_mark is None else wanted.pass_mark,
            people=[each.learner for each in named],
        )
        outline, is_new = await assignments.assign(work, classroom, plan), True
    # Members hear in their DMs. The channel is told too, as that is where the rest can join.
    is_posted = not named and classroom.room == turn.event.origin.conversation
    if is_posted:
        post = screens.announcement(classroom, outline, is_new=is_new)
        turn.send(post, turn.event.origin.whole_channel)
    if named:
        turn.reply_naming(classroom.id, screens.assigned(classroom, outline, named, is_new=is_new))
    elif not is_posted or outline.unmarkable:
        turn.reply(screens.assigned(classroom, outline, (), is_new=is_new))


def _find(
    editions: Collection[Edition], text: str, latest: str | None, slash: str
) -> tuple[Edition, tuple[str, ...]]:
    subjects = read_subjects(text, editions, latest)
    if unknown := next((name for name, subject in subjects if subject is None), None):
        raise ClassRefusedError(screens.unknown_subject(unknown, editions))
    found = [subject for _, subject in subjects if subject]
    if not found:
        raise ClassRefusedError(screens.needs_due_date(slash))
    if len({each.edition.id for each in found}) > 1:
        raise ClassRefusedError(screens.ONE_COURSE_AT_A_TIME)
    if not (edition := found[0].edition).course.concepts:
        raise ClassRefusedError(no_cards_yet(edition.course))
    return edition, tuple(each.concept.id for each in found if each.concept)


async def _still_open(
    turn: BaseTurn, classroom: Classroom, edition: Edition, topics: Sequence[str]
) -> Assignment | None:
    """Find the same work, if it is not yet due. Setting it again then only changes its terms."""
    wanted = {*topics} or edition.course.by_id.keys()
    for each in await assignments.current(turn.work, classroom):
        is_same = (
            each.course == edition.id and ({*each.topics} or edition.course.by_id.keys()) == wanted
        )
        is_open = each.due is None or each.due > turn.work.now
        if is_same and is_open and each.for_everyone and not each.narrowed:
            return each
    return None


async def _withdrawable(turn: BaseTurn, classroom: Classroom) -> list[Assignment]:
    """List all assignments for a teacher, and for a channel's manager only those that they set."""
    found = await class_access.membership(turn.work, classroom.id)
    teaches = found and found[1].role is ClassRole.TEACHER
    current = await assignments.current(turn.work, classroom)
    return [each for each in current if teaches or each.set_by == turn.work.learner.id]


async def _withdraw(turn: BaseTurn, classroom: Classroom, name: str) -> None:
    current, own = (
        await assignments.current(turn.work, classroom),
        await _withdrawable(turn, classroom),
    )
    if not current:
        raise ClassRefusedError(screens.nothing_assigned(turn.slash))
    chosen = await _called(turn, classroom, current, name) if name else own
    if not (chosen := [each for each in chosen if each in own]):
        raise ClassRefusedError(screens.SET_BY_ANOTHER)
    if len(chosen) > 1 and name:
        raise ClassRefusedError(screens.which_assignment(chosen))
    for each in chosen:
        await assignments.change(turn.work, classroom, replace(each, withdrawn=True))
    turn.reply(screens.withdrawn(chosen))


async def _extend(turn: BaseTurn, classroom: Classroom, text: str) -> None:
    """Read "Ada 9 March", or "Ada on joins to Friday 17:00"."""
    work = turn.work
    wanted = read_assignment(text, work.now, classroom.tzinfo, ())
    if not wanted.due:
        raise ClassRefusedError(screens.how_to_extend(turn.slash))
    people, words = await classes.people(work, classroom), wanted.rest.split()
    sizes = range(len(words), 0, -1)
    size = next((n for n in sizes if people_called(people, " ".join(words[:n]))), len(words))
    member = classes.find_person(people, " ".join(words[:size]))
    title = re.sub(r"(?i)^(?:on|for|in) ", "", " ".join(words[size:]))
    book = await class_reports.gradebook(work, classroom)
    cells = next((row.cells for row in book.rows if row.member.learner == member.learner), {})
    theirs = [each for each in book.assignments if each.id in cells]
    chosen = await _called(turn, classroom, theirs, title) if title else theirs
    chosen = [each for each in chosen if not cells[each.id].passed_at] or chosen
    if len(chosen) != 1:
        raise ClassRefusedError(screens.which_to_extend(chosen, turn.slash))
    await assignments.extend(work, classroom, chosen[0], member.learner, wanted.due)
    turn.reply_naming(classroom.id, screens.extended(classroom, chosen[0], member, wanted.due))


async def _called(
    turn: BaseTurn, classroom: Classroom, among: Sequence[Assignment], name: str
) -> list[Assignment]:
    """Find assignments by their title, or words of it, or their course."""
    editions = (await assignments.assignable(turn.work, classroom)).values()
    course, words = split_course_name(editions, name)[0], {*plain_words(name).split()}
    found = (
        [each for each in among if label_key(each.title) == label_key(name)]
        or [each for each in among if words <= {*plain_words(each.title).split()}]
        or [each for each in among if course and each.course == course.id]
    )
    if not found:
        raise ClassRefusedError(screens.not_assigned(name))
    return found
