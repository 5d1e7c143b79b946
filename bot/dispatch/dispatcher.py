"""Running the actions that an event asks for."""

import inspect
import pkgutil
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing
from importlib import import_module

from bot import activities
from bot.actions.base import Action, Trait
from bot.actions.codec import encode
from bot.conversation.router import Handler, NextStep, Outcome, RefusedError
from bot.conversation.turn import ChannelTurn, Turn
from bot.dispatch import channel, direct, screens
from bot.store.library import CourseRemovedError

Commit = Callable[[], Awaitable[None]]


def routes() -> Iterator[tuple[type[Action], Handler]]:
    """Yield each action and its handler, from every module in `activities` that has a router."""
    for found in pkgutil.walk_packages(activities.__path__, f"{activities.__name__}."):
        if router := getattr(import_module(found.name), "router", None):
            yield from router.routes


HANDLERS = dict(routes())


async def dispatch(turn: Turn | ChannelTurn, known: Action | None, checkpoint: Commit) -> None:
    """Work out one step. `known` is its action, if that does not have to be read from the event."""
    try:
        if isinstance(turn, ChannelTurn):
            outcomes = channel.actions_for(turn, known)
        else:
            outcomes = direct.actions_for(turn, known)
        async with aclosing(outcomes):
            async for outcome in outcomes:
                await _run(outcome, turn, checkpoint)
    except screens.REFUSALS as refusal:
        if isinstance(turn, Turn) and isinstance(refusal, CourseRemovedError):
            turn.state.drop_course(refusal.course)
        turn.work.changes.drop_class_changes()
        idle = isinstance(turn, Turn) and not (
            turn.state.lesson or turn.state.sitting or turn.state.questions
        )
        turn.reply(screens.refusal(refusal, turn.slash, offer_lesson=idle))


async def _run(outcome: Outcome, turn: Turn | ChannelTurn, checkpoint: Commit) -> None:
    """Run an action's handler, and then whatever that hands over to."""
    if isinstance(outcome, NextStep):
        turn.work.changes.next_action = encode(outcome.action)
    elif isinstance(outcome, Action):
        _check_place_and_rights(outcome, turn)
        running = HANDLERS[type(outcome)](outcome, turn)
        if inspect.isawaitable(running):
            await _run(await running, turn, checkpoint)
        else:
            async with aclosing(running):
                async for _ in running:
                    await checkpoint()
    else:
        for action in outcome or ():
            await _run(action, turn, checkpoint)


def _check_place_and_rights(action: Action, turn: Turn | ChannelTurn) -> None:
    is_misplaced = (Trait.CHANNEL in action.traits) != isinstance(turn, ChannelTurn)
    if is_misplaced and Trait.EITHER_PLACE not in action.traits:
        raise RefusedError(screens.WRONG_PLACE)
    is_manager = isinstance(turn, ChannelTurn) and turn.is_manager
    if Trait.MANAGERS_ONLY in action.traits and not is_manager:
        raise RefusedError(screens.not_a_manager(action))
