"""Loads and validates course files. Each problem is reported with its file and line."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import chain
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.authoring.checks import Finding, broken_references, failing_formulas, strict_findings
from bot.authoring.solution_checks import failing_solutions
from bot.authoring.source import Node, YamlSource
from bot.chat.emphasis import without_bold
from bot.course.model import Course, Format, pictures_in
from bot.grading.sandboxed import Sandbox

BUNDLED = Path(str(files("content")))
_NOT_PROSE = {"draw", "let", "require", "tables", "data", "calls", "y", "at", "from", "to"}
_ANSWERS = {"answer", "also"}
_FORMAL = (Format.NUMBER, Format.INTERVAL, Format.EXPRESSION, Format.SQL, Format.PYTHON)


def courses_in(folder: Path) -> list[Path]:
    """List a folder's courses: each YAML file, and each folder with a `course.yaml`."""
    return sorted(chain(folder.glob("*.yaml"), folder.glob("*.yml"), folder.glob("*/course.yaml")))


def load(path: Path, *, draws: int = 1, strict: bool = False) -> Course:
    """Load and check a course, trying each templated question with `draws` sets of values.

    With `strict`, also run the quality checks that bundled courses must pass.
    """
    return _load(YamlSource(), path, draws, strict)


def load_with_media(path: Path) -> tuple[Course, dict[str, bytes]]:
    """Load a course from an operator's folder, with its pictures and sounds by key."""
    source = YamlSource()
    return _with_media(source, _load(source, path, 1, False), path)


async def load_and_run(
    path: Path, sandbox: Sandbox, *, draws: int = 1, strict: bool = False
) -> Course:
    """Load a course, and also run each reference solution and each known wrong one."""
    source = YamlSource()
    course, _ = _with_media(source, _load(source, path, draws, strict), path)
    if findings := await failing_solutions(course, sandbox):
        raise source.error(findings)
    return course


def _load(source: YamlSource, path: Path, draws: int, strict: bool) -> Course:
    file = path / "course.yaml" if path.is_dir() else path
    try:
        course = Course.model_validate(_without_bold_marks(_with_concept_files(source, file)))
    except ValidationError as error:
        findings = list(_validation_findings(error))
    else:
        findings = [*broken_references(course), *failing_formulas(course, draws)]
        if strict and not findings:
            findings = list(strict_findings(course))
        if not findings:
            return course
    raise source.error(findings)


def _with_media(source: YamlSource, course: Course, path: Path) -> tuple[Course, dict[str, bytes]]:
    if not pictures_in(course):
        return course, {}
    from bot.authoring.course_media import load_media  # Slow to import, and seldom needed.

    course, media, findings = load_media(course, path if path.is_dir() else path.parent)
    if findings:
        raise source.error(findings)
    return course, media


def _with_concept_files(source: YamlSource, file: Path) -> Node:
    course = source.read(file)
    if isinstance(course, dict) and isinstance(concepts := course.get("concepts"), list):
        for index, entry in enumerate(concepts):
            if not isinstance(entry, str):
                continue
            where, named = ("concepts", index), file.parent / entry
            if not named.is_file() or not named.resolve().is_relative_to(file.parent.resolve()):
                cause = f"there is no file `{entry}` in the course's folder"
                raise source.error([(where, cause)])
            concepts[index] = source.read(named, where)
    return course


def _validation_findings(error: ValidationError) -> Iterator[Finding]:
    details = error.errors()
    for detail in details:
        where = detail["loc"]
        # Pydantic also reports a list as too short when its only member is invalid. Skip that.
        if not any(other["loc"][: len(where)] == where != other["loc"] for other in details):
            yield where, _describe_error(detail)


def _describe_error(detail: ErrorDetails) -> str:
    names = [part for part in detail["loc"] if isinstance(part, str) and part.isidentifier()]
    name = f"`{names[-1]}`" if names else "the course"
    match detail["type"]:
        case "missing":
            return f"{name} is missing"
        case "extra_forbidden":
            return f"`{detail['loc'][-1]}` is not a known field"
        case "string_pattern_mismatch":
            return f"{name}: `{detail['input']}` is not a plain lower-case name, like `z-scores`"
        case "string_type" if isinstance(detail["input"], dict):
            return f"{name} must be text; put quotes round text that starts with {{ or holds ': '"
        case "model_type" | "dict_type":
            return f"{name} must be made of `field: value` lines"
        case "tuple_type":
            return f"{name} must be a list"
    return f"{name}: {detail['msg'].removeprefix('Value error, ')}"


def _without_bold_marks(node: Node, *, formal: bool = False) -> Node:
    """Remove bold marks from a parsed course file, but not from its formulas and programs."""
    if isinstance(node, str):
        return without_bold(node)
    if isinstance(node, list):
        return [_without_bold_marks(member, formal=formal) for member in node]
    formal = formal or node.get("kind") in _FORMAL
    kept = _NOT_PROSE | _ANSWERS if formal else _NOT_PROSE
    return {
        name: value if name in kept else _without_bold_marks(value, formal=formal)
        for name, value in node.items()
    }
