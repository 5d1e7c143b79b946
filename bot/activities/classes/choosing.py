"""Working out which class a command is about."""

from dataclasses import replace

from bot.actions.classes import ClassRequest
from bot.activities.classes import class_screens as screens
from bot.conversation.router import ClassRefusedError
from bot.conversation.turn import BaseTurn
from bot.learner.class_records import Classroom
from bot.services import class_access, classes


async def channels_class(turn: BaseTurn) -> Classroom | None:
    origin = turn.event.origin
    return await classes.of_channel(turn.work, origin.conversation) if origin.channel else None


async def chosen_class(
    turn: BaseTurn, action: ClassRequest, *, as_staff: bool = True, archived: bool = False
) -> Classroom | None:
    """Return the class that is named, or the channel's, or the learner's only one. Or ask which.

    It says nothing of the learner's rights there.
    """
    if action.classroom:
        if found := await class_access.membership(turn.work, action.classroom):
            return found[0]
        raise ClassRefusedError(screens.NOT_IN_IT)
    if here := await channels_class(turn):
        return here
    memberships = await classes.memberships(turn.work)
    own = [each for each, member in memberships if member.role.is_staff or not as_staff]
    # An archived class is on offer only when it is asked for, or is all that there is.
    own = own if archived else [each for each in own if not each.archived] or own
    if not own:
        raise ClassRefusedError(
            screens.none_to_run(turn.slash) if as_staff else screens.in_none(turn.slash)
        )
    if len(own) == 1:
        return own[0]
    turn.reply(screens.which_class([(each, replace(action, classroom=each.id)) for each in own]))
    return None


def own_name(turn: BaseTurn) -> str:
    """Return the name that the platform gave, if any. A local user's name is their id."""
    origin = turn.event.origin
    return turn.event.name or (origin.user or "" if origin.platform == "local" else "")
