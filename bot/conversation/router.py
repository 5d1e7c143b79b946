"""What a handler is, what it may return, and how it is tied to its action."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.actions.base import Action


class RefusedError(Exception):
    """A refusal, whose message is the reply. Raise it before changing anything."""


class ClassRefusedError(RefusedError):
    """A handler's refusal about a class. Unlike other refusals, it offers no lesson."""


@dataclass(frozen=True)
class NextStep:
    """Commit and send what there is so far, and then run this action. Slow work starts so."""

    action: Action


@dataclass(frozen=True)
class Checkpoint:
    """Yielded to have the replies so far committed and sent. After a crash the action reruns."""


Outcome = Action | Sequence[Action] | NextStep | None
"""What a handler returns: the actions that it hands over to, if any."""
Checkpoints = AsyncGenerator[Checkpoint, None]
Handler = Callable[[Any, Any], Awaitable[Outcome] | Checkpoints]

H = TypeVar("H", bound=Handler)


class Router:
    """One module's handlers. `dispatch` finds the `router` of every module in `activities`."""

    def __init__(self) -> None:
        self.routes: list[tuple[type[Action], Handler]] = []

    def on(self, *actions: type[Action]) -> Callable[[H], H]:
        """Make the decorated function, which takes an action and a turn, these actions' handler."""

        def register(handler: H) -> H:
            self.routes += [(action, handler) for action in actions]
            return handler

        return register
