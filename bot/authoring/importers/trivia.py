"""Trivia bots' YAML lists, where each question is a key with its accepted answers under it."""

from collections.abc import Iterator

import yaml

from bot.authoring.importers import limits
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.card import Card, Side
from bot.authoring.importers.deck import Deck, UnreadableError
from bot.authoring.importers.upload import Upload
from bot.course.model import Format

_SETTINGS = {"AUTHOR", "CONFIG", "DESCRIPTION", "$SCHEMA"}
_NOT_A_LIST = "The file is the wrong type: this YAML is neither a course nor a trivia list."


def read(upload: Upload) -> Deck:
    builder = DeckBuilder(upload)
    try:
        entries = list(_entries(upload.text))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f" at line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or "it holds a control character"
        raise UnreadableError(f"The file is not valid YAML{place}: {problem}.") from None
    entries = [entry for entry in entries if entry[1] not in _SETTINGS | {"$schema"}]
    if 2 * sum(answers is None for _, _, answers in entries) > len(entries):
        raise UnreadableError(_NOT_A_LIST)
    for line, question, answers in upload.with_progress(entries):
        if answers is None:
            builder.skip(f"line {line}", "its answers are not a plain list")
            continue
        first, *others = [answer for answer in answers if answer.strip()] or [""]
        builder.add(f"line {line}", Card(Side(question), Side(first), Format.TEXT, tuple(others)))
    return builder.build("trivia list")


def _entries(text: str) -> Iterator[tuple[int, str, list[str] | None]]:
    """Parse YAML events, not values, to preserve `No`, `007` and repeated keys."""
    depth, line = 0, 0
    question: str | None = None
    answers: list[str] | None = []
    for seen, event in enumerate(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))):
        limits.check(seen, 2 * limits.ROWS, "YAML values")
        _check_event(event, depth, is_key=question is None)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if question is None:
            if isinstance(event, yaml.ScalarEvent) and depth:
                question, answers = event.value, []
                line = event.start_mark.line + 1 if event.start_mark else 1
            continue
        if depth > 2 or isinstance(event, yaml.MappingStartEvent):
            answers = None
        elif isinstance(event, yaml.ScalarEvent) and answers is not None:
            answers.append(event.value)
        if depth == 1:
            yield line, question, answers
            question = None


def _check_event(event: yaml.Event, depth: int, *, is_key: bool) -> None:
    limits.check(depth, limits.NESTING, "levels of nesting")
    if isinstance(event, yaml.AliasEvent):
        raise UnreadableError("The file uses YAML aliases (*name), which are not supported.")
    starts_the_list = isinstance(event, yaml.MappingStartEvent) and not depth
    if is_key and isinstance(event, yaml.CollectionStartEvent) and not starts_the_list:
        raise UnreadableError(_NOT_A_LIST)
