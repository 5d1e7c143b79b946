"""What follows `/class` to change a class or see its people."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.actions import classes as actions
from bot.activities.classes import class_screens as screens
from bot.activities.classes import membership
from bot.activities.classes.choosing import chosen_class
from bot.chat.text import split_first_word
from bot.conversation.router import ClassRefusedError, Outcome, Router
from bot.conversation.turn import BaseTurn
from bot.learner.class_records import ClassRole, Classroom
from bot.reminders import dates, requests
from bot.services import class_access, class_reports, classes, rosters
from bot.services.class_access import as_staff, as_teacher

Verb = Callable[[BaseTurn, Classroom, str], Awaitable[Outcome]]

router = Router()


@router.on(actions.ManageClass)
async def manage_class(action: actions.ManageClass, turn: BaseTurn) -> Outcome:
    verb, rest = split_first_word(action.request)
    if verb not in _VERBS:
        raise ClassRefusedError(screens.unknown_verb(verb, turn.slash))
    is_for_staff, is_for_old = verb not in ("leave", "name"), verb in ("reopen", "copy", "leave")
    classroom = await chosen_class(turn, action, as_staff=is_for_staff, archived=is_for_old)
    return await _VERBS[verb](turn, classroom, rest) if classroom else None


@router.on(actions.ExpectNames)
async def expect_names(action: actions.ExpectNames, turn: BaseTurn) -> None:
    classroom = await as_teacher(turn.work, action.classroom)
    if not action.text:
        membership.ask(turn, action, screens.ask_for_names(classroom))
        return
    roster = await rosters.add_names(turn.work, classroom.id, action.text)
    turn.reply_naming(classroom.id, screens.expected(roster))


async def _leave(turn: BaseTurn, classroom: Classroom, _: str) -> Outcome:
    return actions.LeaveClass(classroom.id)


async def _name(turn: BaseTurn, classroom: Classroom, name: str) -> Outcome:
    return actions.SetClassName(classroom.id, text=name)


async def _expect(turn: BaseTurn, classroom: Classroom, names: str) -> Outcome:
    return actions.ExpectNames(classroom.id, text=names)


async def _report(turn: BaseTurn, classroom: Classroom, _: str) -> Outcome:
    return actions.ShowMistakes("", (await as_staff(turn.work, classroom.id)).id)


async def _people(turn: BaseTurn, classroom: Classroom, _: str) -> None:
    await as_staff(turn.work, classroom.id)
    people = await classes.people(turn.work, classroom)
    absent = (await class_reports.gradebook(turn.work, classroom)).absent
    turn.reply_naming(classroom.id, screens.people(classroom, people, absent))


async def _set_role(role: ClassRole, turn: BaseTurn, classroom: Classroom, name: str) -> None:
    await as_teacher(turn.work, classroom.id)
    person = classes.find_person(await classes.people(turn.work, classroom), name)
    member = await classes.set_role(turn.work, classroom.id, person.learner, role)
    turn.reply_naming(classroom.id, screens.role_set(classroom, member))


async def _remove(turn: BaseTurn, classroom: Classroom, name: str) -> None:
    await as_teacher(turn.work, classroom.id)
    person = classes.find_person(await classes.people(turn.work, classroom), name)
    await classes.remove(turn.work, person)
    turn.reply_naming(classroom.id, screens.removed(classroom, person, turn.slash))


async def _bind(turn: BaseTurn, classroom: Classroom, _: str) -> None:
    await as_teacher(turn.work, classroom.id)
    if not turn.event.origin.channel:
        raise ClassRefusedError(screens.BIND_IN_CHANNEL)
    await membership.bind(turn, classroom)


async def _unbind(turn: BaseTurn, classroom: Classroom, _: str) -> None:
    """Part a class from its channel. The channel's managers may, as well as its teachers."""
    if not (turn.is_manager and classroom.room == turn.event.origin.conversation):
        await as_teacher(turn.work, classroom.id)
    turn.reply(screens.unbound(classes.save(turn.work, replace(classroom, channel=None))))


async def _invite(turn: BaseTurn, classroom: Classroom, _: str) -> Outcome:
    class_access.still_open(await as_staff(turn.work, classroom.id))
    if classroom.room == turn.event.origin.conversation:
        turn.send(screens.invitation(classroom, turn.slash), turn.event.origin.whole_channel)
        return None
    return actions.ClassCommand("", classroom.id)


async def _new_code(turn: BaseTurn, classroom: Classroom, _: str) -> None:
    await as_teacher(turn.work, classroom.id)
    public = turn.work.settings.web.public_url
    turn.reply(screens.new_code(classes.replace_code(turn.work, classroom), public, turn.slash))


async def _rename(turn: BaseTurn, classroom: Classroom, name: str) -> None:
    await as_teacher(turn.work, classroom.id)
    turn.reply(screens.retitled(classes.rename(turn.work, classroom, name)))


async def _zone(turn: BaseTurn, classroom: Classroom, place: str) -> None:
    await as_teacher(turn.work, classroom.id)
    zone = requests.parse_zone(place, turn.work.now)
    turn.reply(screens.zone_set(classes.save(turn.work, replace(classroom, zone=zone))))


async def _archive(archived: bool, turn: BaseTurn, classroom: Classroom, _: str) -> None:
    await as_teacher(turn.work, classroom.id, even_archived=True)
    turn.reply(
        screens.archived(classes.set_archived(turn.work, classroom, archived=archived), turn.slash)
    )


async def _copy(turn: BaseTurn, classroom: Classroom, text: str) -> None:
    work = turn.work
    await as_teacher(work, classroom.id, even_archived=True)
    starts, name = dates.extract_date(text, work.now.astimezone(classroom.tzinfo).date())
    if starts is None:
        raise ClassRefusedError(screens.how_to_copy(turn.slash))
    name = (
        re.sub(r"(?i)\b(?:starting|starts|from|on|for)\b\W*$", "", name).strip(" ,")
        or f"{classroom.name}, {starts:%B %Y}"
    )
    # The class may have been made on any day, so move by whole weeks and keep each weekday.
    weeks = round((starts - classroom.created.astimezone(classroom.tzinfo).date()).days / 7)
    new, copies = await classes.copy(work, classroom, name, starts, starts - timedelta(weeks=weeks))
    turn.reply(
        screens.copied(classroom, new, weeks, copies, work.settings.web.public_url, turn.slash)
    )


_VERBS: Mapping[str, Verb] = {
    "leave": _leave,
    "name": _name,
    "expect": _expect,
    "people": _people,
    "roster": _people,
    "report": _report,
    "teacher": partial(_set_role, ClassRole.TEACHER),
    "assistant": partial(_set_role, ClassRole.ASSISTANT),
    "member": partial(_set_role, ClassRole.MEMBER),
    "remove": _remove,
    "bind": _bind,
    "unbind": _unbind,
    "invite": _invite,
    "newcode": _new_code,
    "rename": _rename,
    "zone": _zone,
    "archive": partial(_archive, True),
    "reopen": partial(_archive, False),
    "copy": _copy,
}
