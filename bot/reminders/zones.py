"""Finds a time zone from a city, a zone name or the learner's local time."""

import re
import unicodedata
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# The zone database names one city a zone. These are other places that people are likely to give.
_ALIASES = {
    "America/New_York": "nyc, new york city, boston, washington, washington dc, philadelphia, "
    "atlanta, miami, pittsburgh, eastern, est, edt, et",
    "America/Chicago": "houston, dallas, austin, minneapolis, nashville, central, cdt, ct",
    "America/Denver": "salt lake city, mountain, mst, mdt",
    "America/Los_Angeles": "la, san francisco, sf, seattle, san diego, las vegas, "
    "pacific, pst, pdt",
    "America/Toronto": "ottawa",
    "America/Edmonton": "calgary",
    "America/Sao_Paulo": "rio, rio de janeiro, brasilia",
    "Europe/London": "uk, england, scotland, wales, manchester, edinburgh, glasgow, leeds, oxford",
    "Europe/Berlin": "germany, munich, munchen, hamburg, frankfurt, cologne, koln, cet, cest",
    "Europe/Paris": "france, lyon, marseille",
    "Europe/Madrid": "spain, barcelona",
    "Europe/Rome": "italy, milan, naples",
    "Europe/Zurich": "switzerland, geneva",
    "Europe/Amsterdam": "netherlands, rotterdam",
    "Europe/Warsaw": "krakow",
    "Europe/Istanbul": "ankara",
    "Africa/Johannesburg": "south africa, cape town",
    "Africa/Lagos": "nigeria, abuja",
    "Asia/Kolkata": "india, delhi, new delhi, mumbai, bangalore, bengaluru, chennai, "
    "hyderabad, pune",
    "Asia/Karachi": "pakistan, lahore, islamabad",
    "Asia/Shanghai": "china, beijing, shenzhen, guangzhou",
    "Asia/Tokyo": "osaka, kyoto",
    "Asia/Ho_Chi_Minh": "vietnam, hanoi, ho chi minh city",
    "Asia/Dubai": "abu dhabi",
    "Pacific/Auckland": "new zealand, wellington",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+])(\d{1,2})(?::?(\d\d))?")
_QUARTER = timedelta(minutes=15)


def find_by_name(text: str, now: datetime) -> str | None:
    """Return the zone for a city, a zone's name, or an offset such as UTC+2."""
    if offset := _OFFSET.fullmatch(text.strip().casefold().replace("−", "-")):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return _with_offset(-size if offset[1] == "-" else size, now)
    return _places().get(_normalise(text))


def exists(zone: str) -> bool:
    return zone in _places().values()


def find_by_local_time(clock: time, now: datetime) -> str | None:
    """Return a zone in which it is now about this time."""
    offset = datetime.combine(now.date(), clock, now.tzinfo) - now
    quarters = round(offset / _QUARTER)
    # Someone who says "14:00" at ten past is far more often in a whole-hour zone than not.
    if quarters % 2:
        quarters = 2 * round(offset / (2 * _QUARTER))
    return _with_offset(((quarters + 43) % 96 - 43) * _QUARTER, now)


def _with_offset(offset: timedelta, now: datetime) -> str | None:
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        return _places().get(f"etc/gmt{-hours:+d}") if hours else "UTC"
    zones = (*_ALIASES, *sorted(set(_places().values())))
    return next((z for z in zones if now.astimezone(ZoneInfo(z)).utcoffset() == offset), None)


def _normalise(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join("".join(letters).casefold().replace("_", " ").strip(" .!").split())


@cache
def _places() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, key=len)
    places = {_normalise(zone.rsplit("/", 1)[-1]): zone for zone in zones}
    places |= {_normalise(zone): zone for zone in zones}
    return places | {name: zone for zone, names in _ALIASES.items() for name in names.split(", ")}
