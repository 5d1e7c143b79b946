"""The keys that a learner has just been shown. A right answer to one of those proves little."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from bot.course.model import REVERSE_SUFFIX

FRESH_FOR = timedelta(hours=8)
MAX_KEYS = 2000

SeenKeys = Mapping[str, datetime]


def key_name(course: str, item: str, drawn: str | None) -> str:
    """Name a key. A card and its reverse share one, and each draw of numbers has its own."""
    return f"{course[:8]} {item.removesuffix(REVERSE_SUFFIX)} {drawn or ''}".rstrip()


def after_showing(seen: SeenKeys, name: str, now: datetime) -> SeenKeys:
    fresh = [(key, at) for key, at in seen.items() if key != name and fades_at(seen, key, now)]
    return dict([*fresh, (name, now)][-MAX_KEYS:])


def fades_at(seen: SeenKeys, name: str, now: datetime) -> datetime | None:
    """Return when a key stops being fresh in the mind, or None if it is not."""
    at = seen.get(name)
    return at + FRESH_FOR if at and at <= now < at + FRESH_FOR else None
