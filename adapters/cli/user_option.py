"""Parses the `--user` option."""

import re
from getpass import getuser

from adapters.relay.local import PLATFORM, local_address
from bot.chat.events import Address

# Any other name that starts with "local:" is taken as it is.
_NEEDS_PREFIX = re.compile(
    r"(local:)*(discord:[^:]*|slack:[^:]*:[^:]*|lti:[0-9a-f]{20}:.+|web:[0-9a-f]{20})"
)


def parse_user(user: str | None) -> Address:
    """Parse a platform's user, such as `discord:ID`, or a local name, perhaps after `local:`."""
    name = user or getuser()
    match name.split(":"):
        case ["discord", person]:
            return Address("discord", "", person)
        case ["slack", team, person]:
            return Address("slack", team, person)
        case ["web", person] if _NEEDS_PREFIX.fullmatch(name):
            return Address("web", "", person)
        case ["lti", registration, *subject] if _NEEDS_PREFIX.fullmatch(name):
            return Address("lti", registration, ":".join(subject))
    return local_address(name.removeprefix("local:") if _NEEDS_PREFIX.fullmatch(name) else name)


def user_option(address: Address) -> str:
    """Return what `--user` takes for an address."""
    name = address.user or ""
    if address.platform == PLATFORM:
        return f"local:{name}" if _NEEDS_PREFIX.fullmatch(name) else name
    return ":".join(filter(None, (address.platform, address.workspace, name)))
