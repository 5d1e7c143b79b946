"""An operator's commands on one learner's record."""

import json
from argparse import Namespace
from dataclasses import asdict
from datetime import datetime

from adapters.cli.user_option import parse_user, user_option
from adapters.pipe.lines import to_utc
from adapters.relay.local import local_address
from adapters.relay.relay import wall_clock
from bot.config import Settings, SetupError
from bot.learner.profile import Learner
from bot.reports.progress import in_words, progress_of
from bot.store.erasure import Group
from bot.store.store import Store, open_store


async def progress(settings: Settings, arguments: Namespace) -> None:
    """Print how a learner is doing."""
    at = parse_time("--at", arguments.at) if arguments.at else None
    async with open_store(settings) as store:
        learner = await require_learner(store, arguments.user)
        report = await progress_of(store, learner, at or max(wall_clock(), learner.last_turn_at))
    print(json.dumps(asdict(report)) if arguments.json else in_words(report))


async def forget(settings: Settings, arguments: Namespace) -> None:
    """Erase a learner, or all that came from a server or workspace."""
    if arguments.group is not None:
        await _forget_group(settings, arguments)
        return
    async with open_store(settings) as store:
        await store.erase((await require_learner(store, arguments.user)).id)
    print(f"Erased {parse_user(arguments.user).user}.")


async def _forget_group(settings: Settings, arguments: Namespace) -> None:
    platform, _, name = arguments.group.partition(":")
    if arguments.user or platform not in ("discord", "slack", "lti") or not name:
        raise SetupError("--group takes discord:SERVER, slack:TEAM or lti:ID, and no --user")
    async with open_store(settings) as store:
        if not await store.erasure.erase_group(Group(platform, name)):
            raise SetupError(f"there is nothing from `{arguments.group}` in {store.database.name}")
        await store.purge_deleted_data()
    print(f"Erased {arguments.group}.")


def parse_time(option: str, text: str) -> datetime:
    try:
        return to_utc(datetime.fromisoformat(text))
    except ValueError:
        raise SetupError(f"{option}: `{text}` is not a time like 2027-01-04T09:00Z") from None


async def require_learner(store: Store, user: str | None) -> Learner:
    address = parse_user(user)
    if learner := (await store.records.load(address)).learner:
        return learner
    missing = f"there is no learner `{user or address.user}` in {store.database.name}"
    if user and (await store.records.load(local := local_address(user))).learner:
        missing += f"; the pipe's user of that name is `{user_option(local)}`"
    raise SetupError(missing)
