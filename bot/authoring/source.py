"""Parses YAML with every scalar as a string, and records each value's file and line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bot.authoring.copied_text import unwrap_copied

MAX_BYTES = 20_000_000
MAX_DEPTH = 20

Where = tuple[str | int, ...]
Node = str | list["Node"] | dict[str, "Node"]


@dataclass(frozen=True)
class Problem:
    """Something wrong at one line of a course file."""

    file: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class CourseError(Exception):
    """A course that cannot be used, with every problem found in it."""

    def __init__(self, *problems: Problem) -> None:
        others = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        super().__init__(f"{problems[0]}{others}")
        self.problems = problems


@dataclass
class YamlSource:
    """Reads one course's YAML files and maps each field path to a file and line."""

    locations: dict[Where, tuple[Path, int]] = field(default_factory=dict)

    def problem(self, where: Where, cause: str) -> Problem:
        """Create a problem located at `where`, or at its nearest known parent."""
        while where not in self.locations:
            where = where[:-1]
        return Problem(*self.locations[where], cause)

    def error(self, findings: Iterable[tuple[Where, str]]) -> CourseError:
        """Return the error for some causes and their field paths, listing each problem once."""
        return CourseError(*dict.fromkeys(self.problem(*finding) for finding in findings))

    def read(self, file: Path, where: Where = ()) -> Node:
        """Parse a file as the part of the course at `where`. `No` and `007` stay strings."""
        self.locations[where] = (file, 1)
        try:
            if file.stat().st_size > MAX_BYTES:
                raise CourseError(Problem(file, 1, f"larger than {MAX_BYTES // 10**6} MB"))
            loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
            events = iter(yaml.parse(unwrap_copied(file.read_bytes()), loader))
            starts = (event for event in events if isinstance(event, yaml.NodeEvent))
            nodes = [self._node(event, events, file, where) for event in starts]
        except OSError as error:
            raise CourseError(Problem(file, 1, f"cannot be read: {error.strerror}")) from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise CourseError(Problem(file, line, f"not valid YAML: {error.problem}")) from None
        except yaml.YAMLError:
            raise CourseError(Problem(file, 1, "not UTF-8 text; save it as UTF-8")) from None
        nodes = [node for node in nodes if node != ""]
        if len(nodes) != 1:
            cause = "holds several YAML documents" if nodes else "is empty"
            raise CourseError(Problem(file, 1, f"the file {cause}"))
        return nodes[0]

    def _node(self, event: yaml.Event, rest: Iterator[yaml.Event], file: Path, at: Where) -> Node:
        self.locations.setdefault(at, (file, _line(event)))
        if len(at) > MAX_DEPTH:
            raise CourseError(self.problem(at, f"nested more than {MAX_DEPTH} deep"))
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if isinstance(event, yaml.SequenceStartEvent):
            return [
                self._node(member, rest, file, (*at, index))
                for index, member in enumerate(_members(rest))
            ]
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(rest, file, at)
        raise CourseError(self.problem(at, "YAML aliases (*name) are not supported"))

    def _mapping(self, rest: Iterator[yaml.Event], file: Path, at: Where) -> Node:
        mapping: dict[str, Node] = {}
        for key in _members(rest):
            if not isinstance(key, yaml.ScalarEvent):
                raise CourseError(Problem(file, _line(key), "a field's name must be a word"))
            if key.value in mapping:
                raise CourseError(Problem(file, _line(key), f"`{key.value}` is given twice"))
            self.locations[(*at, key.value)] = (file, _line(key))
            mapping[key.value] = self._node(next(rest), rest, file, (*at, key.value))
        return {name: value for name, value in mapping.items() if value != ""}


def _members(events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield event


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
