"""`tutorbot prune`: the daily retention job, for an installation that never runs `serve`."""

from argparse import Namespace

from adapters.relay.relay import wall_clock
from adapters.relay.retention import apply_retention, summary
from bot.config import Settings
from bot.store.store import open_store


async def prune(settings: Settings, _: Namespace) -> None:
    """Delete data that is past its retention period now."""
    async with open_store(settings) as store:
        print(summary(await apply_retention(store, settings, wall_clock())))
