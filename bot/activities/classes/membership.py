"""Seeing one's classes, and starting, joining and leaving one."""

from bot.actions import classes as actions
from bot.actions.base import FormAction
from bot.activities.classes import class_screens as screens
from bot.activities.classes.choosing import channels_class, own_name
from bot.chat.messages import Block
from bot.chat.text import split_first_word
from bot.conversation import standings
from bot.conversation.router import ClassRefusedError, Outcome, Router
from bot.conversation.screens import managers_only
from bot.conversation.turn import BaseTurn, ChannelTurn, Turn
from bot.learner.class_records import Classroom
from bot.services import assignments, class_access, classes, homework, sign_in
from bot.services.class_errors import Cause, ClassError

MAX_SHOWN = 5

router = Router()


@router.on(actions.ClassCommand)
async def class_command(action: actions.ClassCommand, turn: BaseTurn) -> Outcome:
    verb, rest = split_first_word(action.request)
    match verb:
        case "new" | "start" | "create":
            return actions.StartClass(text=rest)
        case "join":
            return actions.EnterClassCode(text=rest)
        case "help":
            turn.reply(screens.usage(turn.slash))
        case "":
            await _show_classes(turn, action.classroom)
        case _:
            return actions.ManageClass(action.request)
    return None


@router.on(actions.StartClass)
async def start_class(action: actions.StartClass, turn: BaseTurn) -> None:
    work, origin = turn.work, turn.event.origin
    if origin.channel and not turn.is_manager:
        raise ClassRefusedError(screens.binding_needs_a_manager(turn.slash))
    if not action.text:
        ask(turn, action, screens.ask_for_title())
        return
    classroom = await classes.create(work, action.text, origin.dm, own_name(turn), known_zone(turn))
    if origin.channel:
        classroom = await bind(turn, classroom)
    site = await sign_in.site(work)
    turn.reply(
        screens.started(classroom, work.settings.web.public_url, turn.slash, has_web=bool(site))
    )


@router.on(actions.EnterClassCode)
async def enter_code(action: actions.EnterClassCode, turn: BaseTurn) -> Outcome:
    work = turn.work
    if action.text:
        if not (classroom := await classes.find_by_code(work, action.text)):
            raise ClassRefusedError(screens.WRONG_CODE)
    elif not (classroom := await channels_class(turn)):
        ask(turn, action, screens.ask_for_code())
        return None
    if classroom.archived:
        raise ClassError(Cause.CLOSED_TO_JOINING, classroom.name)
    if (found := await class_access.membership(work, classroom.id)) and found[1].agreed:
        turn.reply(screens.already_in(classroom))
        return None if found[1].role.is_staff else actions.AssignCommand("", classroom.id)
    turn.reply(screens.invitation(classroom, turn.slash))
    if isinstance(turn, Turn) and not turn.in_channel:
        turn.await_yes(actions.JoinClass(classroom.id))
    return None


@router.on(actions.JoinClass)
async def join(action: actions.JoinClass, turn: BaseTurn) -> Outcome:
    work, name = turn.work, own_name(turn) or await classes.known_name(turn.work)
    if not (classroom := await classes.find(work, action.classroom)):
        raise ClassRefusedError(screens.GONE)
    if (found := await class_access.membership(work, classroom.id)) and found[1].agreed:
        turn.reply(screens.already_in(classroom))
        return actions.AssignCommand("", classroom.id)
    member = await classes.join(work, classroom, turn.event.origin.dm, name)
    has_work = any(each.for_everyone for each in await assignments.current(work, classroom))
    if isinstance(turn, Turn) and not turn.in_channel:
        turn.redraw()
    turn.reply(
        screens.joined(classroom, has_work=has_work, in_channel=bool(turn.event.origin.channel))
    )
    if name:
        classes.tell_now(work, member)
    else:
        ask(turn, actions.SetClassName(classroom.id), screens.ask_for_name(classroom))
    return None


@router.on(actions.SetClassName)
async def set_name(action: actions.SetClassName, turn: BaseTurn) -> None:
    if not (found := await class_access.membership(turn.work, action.classroom)):
        raise ClassRefusedError(screens.NOT_IN_IT)
    if not action.text:
        ask(turn, action, screens.ask_for_name(found[0]))
        return
    member = await classes.rename_self(turn.work, found[1], action.text)
    turn.reply(screens.renamed(found[0], member))
    classes.tell_now(turn.work, member)


@router.on(actions.LeaveClass)
async def leave(action: actions.LeaveClass, turn: BaseTurn) -> None:
    if not (found := await class_access.membership(turn.work, action.classroom)):
        raise ClassRefusedError(screens.NOT_IN_IT)
    await classes.remove(turn.work, found[1])
    turn.reply(screens.left(found[0]))


@router.on(actions.InviteNewcomer)
async def invite_newcomer(_: actions.InviteNewcomer, turn: ChannelTurn) -> None:
    classroom = await channels_class(turn)
    if classroom and not await class_access.membership(turn.work, classroom.id):
        turn.reply(screens.welcome(classroom, turn.slash))


def ask(turn: BaseTurn, action: FormAction, question: Block) -> None:
    """Ask for text. In a channel it can come only through the question's form."""
    if isinstance(turn, Turn):
        turn.ask(action, question)
    else:
        turn.reply(question)


def known_zone(turn: BaseTurn) -> str | None:
    in_channel = turn.state.zone if isinstance(turn, ChannelTurn) else None
    return in_channel or turn.work.learner.zone or classes.real_zone(turn.event.zone)


async def bind(turn: BaseTurn, classroom: Classroom) -> Classroom:
    """Give a class this channel, and invite everyone there."""
    if not turn.is_manager:
        raise ClassRefusedError(managers_only(screens.BINDING))
    classroom = await classes.bind(turn.work, classroom, turn.event.origin)
    turn.send(screens.invitation(classroom, turn.slash), turn.event.origin.whole_channel)
    return classroom


async def _show_classes(turn: BaseTurn, only: str) -> None:
    work, here = turn.work, await channels_class(turn)
    memberships = await classes.memberships(work)
    only = only or (here.id if here else "")
    shown = [(c, m) for c, m in memberships if c.id == only or not (only or c.archived)]
    if here and not shown:
        turn.reply(screens.invitation(here, turn.slash))
    elif not shown:
        turn.reply(screens.introduction(turn.slash, archived=len(memberships)))
    own, site = await homework.standings(work), await sign_in.site(work)
    for classroom, member in shown[-MAX_SHOWN:]:
        if member.role.is_staff:
            people = await classes.people(work, classroom)
            size = (people, await assignments.current(work, classroom))
            public = work.settings.web.public_url
            turn.reply(screens.for_staff(classroom, *size, public, turn.slash, has_web=bool(site)))
        elif theirs := [each for each in own if each.classroom.id == classroom.id]:
            turn.reply(
                standings.listing(theirs, work.learner, work.now, title=screens.title(classroom))
            )
        else:
            turn.reply(screens.nothing_set(classroom, member, turn.slash))
    if len(shown) > MAX_SHOWN:
        others = [(c, actions.ClassCommand("", c.id)) for c, _ in shown[:-MAX_SHOWN]]
        turn.reply(screens.which_class(others, screens.OTHER_CLASSES))
