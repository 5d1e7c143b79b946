"""Parses the `--user` option."""

from getpass import getuser

from adapters.relay.local import local_address
from bot.chat.events import Address


def parse_user(user: str | None) -> Address:
    """Parse a terminal or pipe name, `discord:ID` or `slack:TEAM:ID`."""
    match (user or getuser()).split(":"):
        case ["discord", person]:
            return Address("discord", "", person)
        case ["slack", team, person]:
            return Address("slack", team, person)
    return local_address(user or getuser())
