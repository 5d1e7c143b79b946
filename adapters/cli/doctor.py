"""`tutorbot doctor`: test each external dependency, and say what to fix."""

import logging
import os
import shutil
from argparse import Namespace
from collections.abc import Awaitable
from tempfile import TemporaryFile

from adapters.cli import lti
from adapters.cli.serve import SERVICES, Service
from adapters.cli.user_option import user_option
from adapters.cli.wiring import open_tutor, own_courses
from adapters.lti.registrations import Registrations
from adapters.relay.relay import wall_clock
from bot.authoring.bundled import bundled_courses
from bot.chat.text import counted
from bot.config import Settings, SetupError
from bot.learner.rewinding import MAX_AHEAD
from bot.llm.errors import ModelError
from bot.llm.model import Call, CallUsage, Model
from bot.llm.tasks import DOCTOR
from bot.store.database import StoreError
from bot.store.sqlite import FILE
from bot.store.sqlite_file import LOW_SPACE
from bot.tutor import Tutor

EMBEDDER_SECONDS = 180
MAX_NAMES = 5


async def doctor(settings: Settings, _: Namespace) -> int:
    """Print a line for each check, and fail if any needs fixing."""
    logging.getLogger("bot").setLevel("ERROR")  # The checks report the same problems.
    async with open_tutor(settings) as tutor:
        checks = {
            "Database": _check_database(tutor),
            "Embedder": _check_embedder(tutor),
            "Model": check_model(tutor.deps.model, strong=False),
        }
        if settings.courses_dir:
            checks["Courses"] = _check_courses(settings)
        if settings.llm.strong_model:
            checks["Strong model"] = check_model(tutor.deps.model, strong=True)
        checks |= {service.name: _check_platform(service, tutor) for service in SERVICES}
        results = [await _report(name, check) for name, check in checks.items()]
        if results[0]:
            results += await _check_registrations(tutor)
            await _warn_of_dates(tutor)
    return int(not all(results))


async def _report(name: str, check: Awaitable[str]) -> bool:
    try:
        print(f"ok   {name}: {await check}", flush=True)
    except (SetupError, StoreError, ModelError) as error:
        cause = error.for_operator if isinstance(error, ModelError) else error
        print(f"FIX  {name}: {cause}", flush=True)
        return False
    return True


async def _check_database(tutor: Tutor) -> str:
    store = tutor.deps.store
    await store.database.check()
    _check_disk(tutor.deps.settings)
    events, messages = await store.inbox.count_failed(), await store.outbox.count_failed()
    aside = f"; set aside: {events} events, {messages} messages" if events or messages else ""
    return f"{store.database.name} is sound and writable{aside}"


def _check_disk(settings: Settings) -> None:
    """Write to the data folder. A small commit proves little, as it can reuse the log's space."""
    folder = settings.data_dir
    try:
        with TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(LOW_SPACE))
            probe.flush()
            os.fsync(probe.fileno())
    except OSError as error:
        raise SetupError(f"{folder} cannot be written: {error.strerror}") from None
    needed = 0 if settings.database_url else 2 * (folder / FILE).stat().st_size
    if (free := shutil.disk_usage(folder).free) < needed:
        raise SetupError(
            f"the disk of {folder} is nearly full: it has {free / 10**6:,.1f} MB free, "
            f"and an erasure needs {needed / 10**6:,.1f} MB"
        )


async def _warn_of_dates(tutor: Tutor) -> None:
    """Name the learners dated in the future. That is no failure, since a replay may mean it."""
    if ahead := await tutor.deps.store.rewinding.learners_after(wall_clock() + MAX_AHEAD):
        furthest = sorted(ahead, key=ahead.__getitem__, reverse=True)[:MAX_NAMES]
        names = ", ".join(f"{user_option(each)} ({ahead[each]:%F})" for each in furthest)
        print(
            f"warn Dates: {counted(len(ahead), 'learner')} dated in the future, whose schedule "
            f"stands still: {names}. Unless this is a replay, see `tutorbot rewind --help`"
        )


async def _check_courses(settings: Settings) -> str:
    courses, faults = own_courses(settings, bundled_courses(settings.cache_dir))
    if faults:
        raise SetupError("; ".join(faults))
    return f"{counted(len(courses), 'course')} from {settings.courses_dir}"


async def _check_embedder(tutor: Tutor) -> str:
    memory, settings = tutor.deps.memory, tutor.deps.settings
    if not settings.memory.enabled:
        return "turned off by `memory.enabled`"
    if not await memory.ready(EMBEDDER_SECONDS):
        cause = memory.load_error or "the download is taking too long"
        raise SetupError(
            f"{cause}; it needs huggingface.co once, and to write {settings.cache_dir}"
        )
    return "loaded under Mem0"


async def check_model(model: Model, *, strong: bool) -> str:
    async def ignore_usage(_: CallUsage) -> None:
        pass

    settings = model.settings
    if not settings.model:
        if settings.strong_model or settings.api_base or settings.api_key:
            raise SetupError("other model settings are given, but TUTORBOT_LLM__MODEL is not")
        return "none is set, so lessons use the courses' own words"
    echo = await model.ask(Call(DOCTOR, {"word": "lantern"}, strong), ignore_usage)
    name = settings.strong_model if strong else settings.model
    if echo.word.casefold() != "lantern":
        raise SetupError(f"{name} replies, but cannot repeat a word; choose a more capable model")
    photos = "" if strong else f", and {'is' if await model.sees() else 'is not'} sent photos"
    return f"{name} replies in the shape asked for{photos}"


async def _check_registrations(tutor: Tutor) -> list[bool]:
    store, settings = tutor.deps.store, tutor.deps.settings
    return [
        await _report(f"LTI {each.id}", lti.check(store, settings, each))
        for each in await Registrations(store.adapter_records).all()
    ]


async def _check_platform(service: Service, tutor: Tutor) -> str:
    if not any(service.tokens):
        return f"not used; to add it, set {service.requirements}"
    async with service.connected(tutor):
        return "set up, and accepted"
