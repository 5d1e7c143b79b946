"""Putting the parts of the tutor together."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

from bot.authoring.bundled import bundled_courses
from bot.authoring.loading import courses_in, load_with_media
from bot.authoring.source import CourseError
from bot.config import Settings, SetupError
from bot.course.model import Course
from bot.embedding.embedder import Embedder
from bot.grading.sandboxed import Sandbox
from bot.llm.model import Model
from bot.memory.fact_extractor import FactExtractor
from bot.memory.memory import Memory
from bot.services.unit_of_work import Dependencies
from bot.store.library import OwnCourse
from bot.store.store import open_store
from bot.tutor import Tutor
from bot.understanding.intents import IntentClassifier

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_tutor(settings: Settings, rng: Random | None = None) -> AsyncIterator[Tutor]:
    """Open the store, put the courses on offer, and yield a tutor."""
    bundled = bundled_courses(settings.cache_dir)
    own, faults = own_courses(settings, bundled)
    for fault in faults:
        log.error("A course file is passed over, and any earlier version stays on offer: %s", fault)
    async with open_store(settings) as store:
        await store.library.set_public_courses(bundled, own, keep_others=bool(faults))
        embedder = Embedder(settings.cache_dir, enabled=settings.memory.enabled)
        memory = Memory(store, embedder, settings.cache_dir, enabled=settings.memory.enabled)
        model = Model(settings.llm)
        extractor = FactExtractor(store, memory, model, settings.limits.memories)
        sandbox = Sandbox(settings.cache_dir)
        intents = IntentClassifier(embedder, settings.cache_dir)
        deps = Dependencies(store, memory, settings, model, extractor, sandbox, embedder, intents)
        try:
            yield Tutor(deps, rng or Random())
        finally:
            await intents.close()
            await sandbox.close()
            await model.close()


def own_courses(settings: Settings, bundled: Sequence[Course]) -> tuple[list[OwnCourse], list[str]]:
    """Load the operator's courses. Return them, and what is wrong with each that cannot be used."""
    if (folder := settings.courses_dir) and not folder.is_dir():
        raise SetupError(f"`courses_dir`: there is no folder {folder}")
    courses, faults, names = list[OwnCourse](), [], {course.name for course in bundled}
    for file in courses_in(folder) if folder else ():
        try:
            course, media = load_with_media(file)
        except CourseError as error:
            faults.append(str(error))
            continue
        if course.name in names:
            faults.append(f"{file}: another course is already called `{course.name}`")
        else:
            courses.append((course, media))
            names.add(course.name)
    return courses, faults
