"""Ending tasks when the process stops."""

import asyncio
from collections.abc import Collection


async def finish_or_cancel(tasks: Collection[asyncio.Task[object]], grace_seconds: float) -> None:
    """Wait for some tasks, and cancel any that outlast the grace period."""
    if tasks:
        _, slow = await asyncio.wait(tasks, timeout=grace_seconds)
        for task in slow:
            task.cancel()
        await asyncio.gather(*slow, return_exceptions=True)
