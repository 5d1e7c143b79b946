"""What `tutorbot serve` needs from a platform that it has logged in to."""

from typing import Protocol

from adapters.relay.relay import Relay


class Connection(Protocol):
    """A logged-in platform. It comes from a context manager, which drains it on the way out."""

    @property
    def relay(self) -> Relay: ...

    @property
    def welcome(self) -> str:
        """One line that tells the operator how people can reach the tutor."""

    async def listen(self) -> None:
        """Take events until cancelled, or raise `SetupError` if the platform turns us away."""
