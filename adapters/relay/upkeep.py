"""The daily pass that prunes, and erases whatever the retention settings do not keep."""

import asyncio
import logging
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from adapters.relay.local import PICTURES
from bot.config import Settings
from bot.store.store import Store

log = logging.getLogger(__name__)

_DONE = ("", "upkeep", "done")
_REST = timedelta(hours=23, minutes=30)


async def tidy(store: Store, settings: Settings, now: datetime) -> Counter[str]:
    """Make one pass, and count what went by kind."""
    retention, departures = settings.retention, store.departures
    erased = Counter[str]()
    for group, left in (await departures.absent()).items():
        if now - left >= timedelta(retention.uninstalled_days):
            await departures.erase(group)
            erased["servers and workspaces"] += 1
    if retention.idle_days:
        erased["idle learners"] = await departures.erase_idle(now - timedelta(retention.idle_days))
    kept = timedelta(retention.handled_days)
    pruned = await store.pruning.prune(now, kept, settings.limits.memories)
    drawn = settings.data_dir / PICTURES
    pruned["drawings"] = await asyncio.to_thread(_drop_older, drawn, now - kept)
    if +erased or pruned["files"]:
        await store.leave_no_trace()
    return erased + pruned


async def tidy_if_due(store: Store, settings: Settings, now: datetime) -> None:
    """Make the day's pass, unless some worker has made it or is making it."""
    async with store.database.lock("upkeep") as mine:
        if mine and not await store.adapter_records.get(*_DONE):
            gone = await tidy(store, settings, now)
            await store.adapter_records.put(*_DONE, now.isoformat(), _REST.total_seconds())
            log.info("%s", summary(gone))


def summary(gone: Counter[str]) -> str:
    counts = ", ".join(f"{kind}: {count:,}" for kind, count in gone.items())
    return f"Deleted {counts}." if counts else "There was nothing to prune."


def _drop_older(folder: Path, before: datetime) -> int:
    old = [file for file in folder.glob("*.png") if file.stat().st_mtime < before.timestamp()]
    for file in old:
        file.unlink(missing_ok=True)
    return len(old)
