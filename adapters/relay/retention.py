"""The daily job that deletes data past its retention period."""

import asyncio
import logging
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from adapters.relay.local import PICTURES
from bot.config import Settings
from bot.store.store import Store

log = logging.getLogger(__name__)

_LAST_RUN_KEY = ("", "upkeep", "done")
_INTERVAL = timedelta(hours=23, minutes=30)


async def apply_retention(store: Store, settings: Settings, now: datetime) -> Counter[str]:
    """Delete expired data, and return how much was deleted of each kind."""
    retention, erasure = settings.retention, store.erasure
    erased = Counter[str]()
    for group, left in (await erasure.uninstalled()).items():
        if now - left >= timedelta(retention.uninstalled_days):
            await erasure.erase_group(group)
            erased["servers and workspaces"] += 1
    if retention.idle_days:
        erased["idle learners"] = await erasure.erase_idle(now - timedelta(retention.idle_days))
    max_age = timedelta(retention.handled_days)
    pruned = await store.pruning.prune(now, max_age, settings.limits.memories)
    pictures_dir = settings.data_dir / PICTURES
    pruned["drawings"] = await asyncio.to_thread(_delete_old_pictures, pictures_dir, now - max_age)
    if +erased or pruned["files"]:
        await store.purge_deleted_data()
    return erased + pruned


async def apply_retention_if_due(store: Store, settings: Settings, now: datetime) -> None:
    """Apply retention unless a worker has done so in the last day or is doing so now."""
    async with store.database.lock("upkeep") as locked:
        if locked and not await store.adapter_records.get(*_LAST_RUN_KEY):
            deleted = await apply_retention(store, settings, now)
            await store.adapter_records.put(
                *_LAST_RUN_KEY, now.isoformat(), _INTERVAL.total_seconds()
            )
            log.info("%s", summary(deleted))


def summary(deleted: Counter[str]) -> str:
    counts = ", ".join(f"{kind}: {count:,}" for kind, count in deleted.items())
    return f"Deleted {counts}." if counts else "There was nothing to prune."


def _delete_old_pictures(folder: Path, before: datetime) -> int:
    old = [file for file in folder.glob("*.png") if file.stat().st_mtime < before.timestamp()]
    for file in old:
        file.unlink(missing_ok=True)
    return len(old)
