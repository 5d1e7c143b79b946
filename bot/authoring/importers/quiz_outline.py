"""Divides a written quiz into questions, each with its options and what follows them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.authoring.importers.quiz_lines import Line, Option

OptionOf = Callable[[Line], Option | None]

_KEY_SECTION = re.compile(
    r"(?i)\W*(?:quiz |correct )?(?:answers|answers? (?:key|sheet)|key|solutions)"
    r"(?: (?:and|&|with) explanations)?\W*?(?::\s*(.*))?"
)
_KEY_ENTRY = re.compile(r"(?i)[-|\s]*(?:q(?:uestion)? ?)?(\d{1,5})(?: ?[.):|–—-]| )\s*(.*)")
_SHORT_ENTRY = re.compile(r"(?i)(\d{1,5}) ?[.):|–-]? *\(?([a-h](?:, ?[a-h])*)\b\)?")
_ASKING = re.compile(r"[?？]|_{3}")


@dataclass
class Choice:
    """An option, and the lines that continue it."""

    option: Option
    more: list[Line] = field(default_factory=list)


@dataclass
class Entry:
    """A question, or some other text in a quiz."""

    stem: list[Line]
    choices: list[Choice] = field(default_factory=list)
    tail: list[Line] = field(default_factory=list)
    """What follows the options: an answer, an explanation or both."""
    topic: tuple[str, ...] = ()
    line: int = 0

    @property
    def is_answered(self) -> bool:
        marks = [choice.option.mark for choice in self.choices]
        return any(marks) or any(line.key is not None for line in self.tail)

    @property
    def is_asking(self) -> bool:
        """Whether it reads as a question, and not as the title of a list."""
        named = any(line.label and line.label.is_named for line in self.stem[:1])
        return named or any(_ASKING.search(line.bare) for line in self.stem)


@dataclass
class _Section:
    """The lines from one heading or numbered line to the next."""

    lines: list[Line]
    topic: tuple[str, ...]
    statements: int = 0
    is_open: bool = True
    """Whether its question is still being asked, as no option or answer has come yet."""


def outline(lines: Sequence[Line], option_of: OptionOf) -> list[Entry]:
    """Divide lines into entries. `option_of` says which lines are options."""
    entries: list[Entry] = []
    for section in _sections(lines, option_of):
        topic = section.topic
        for entry in _entries(section.lines, option_of):
            entry.topic = topic
            if entry.stem and entry.stem[0].level and not (entry.choices or entry.tail):
                topic = (*section.topic, entry.stem[0].bare)
            if entries and _continues(entries[-1], entry):
                entries[-1].tail += [*entry.stem, *entry.tail]
            else:
                entries.append(entry)
    return entries


def _continues(previous: Entry, entry: Entry) -> bool:
    """Whether a numbered line is only a point in the last question's explanation."""
    first = entry.stem[0] if entry.stem else None
    if not first or not first.label or first.level or entry.choices or entry.is_asking:
        return False
    is_explained = any(
        line.key is not None or line.explanation is not None for line in previous.tail
    )
    has_own_answer = entry.is_answered and previous.is_answered
    return is_explained and not has_own_answer


def _sections(lines: Sequence[Line], option_of: OptionOf) -> list[_Section]:
    sections = [_Section([], ())]
    headings: dict[int, str] = {}
    at = keyed = 0
    while at < len(lines):
        line, current = lines[at], sections[-1]
        if found := _KEY_SECTION.fullmatch(line.bare[:2000]):
            end = _apply_answer_key(found[1] or "", lines, at + 1, sections[keyed:])
            keyed = len(sections)
            if end:
                sections.append(_Section([], current.topic))
                at = end
                continue
        if _starts_section(line, current):
            if (title := _title_of(current)) is not None:
                headings = {level: text for level, text in headings.items() if level < title.level}
                headings[title.level] = title.bare
            above = (text for level, text in headings.items() if level < (line.level or 7))
            sections.append(_Section([line], tuple(above)))
        else:
            current.lines.append(line)
            is_option = not line.label and option_of(line)
            current.is_open &= not is_option and line.key is None
        at += 1
    return sections


def _title_of(section: _Section) -> Line | None:
    """Return a section's heading if it asks nothing itself, and so names the questions below."""
    first = section.lines[0] if section.lines else None
    if not first or not first.level or not section.is_open or _ASKING.search(first.bare):
        return None
    return None if first.label and first.label.is_named else first


def _starts_section(line: Line, current: _Section) -> bool:
    opener = current.lines[0] if current.lines else line
    if line.level:
        is_below = opener.label and not line.label and 0 < opener.level < line.level
        is_part = is_below and opener.label and (opener.label.is_named or not current.is_open)
        return not is_part and line.key is None and line.explanation is None
    if not line.label or line.indent > (opener.indent + 1 if opener.label else 4):
        return False
    if line.label.is_named:  # "Question 3" may be followed by "Q: …".
        is_awaited = current.is_open and opener.label and not opener.unlabelled
        return line.label.number is not None or not is_awaited
    if line.option:
        return False
    is_asking = bool(_ASKING.search(line.bare))
    has_question = opener.label or any(_ASKING.search(each.bare) for each in current.lines[-3:])
    is_next = line.label.number == current.statements + 1
    if is_next and not is_asking and has_question and current.is_open and current.lines:
        current.statements += 1  # One of the statements that a question lists, or an option.
        return False
    return True


def _apply_answer_key(
    first: str, lines: Sequence[Line], start: int, sections: Sequence[_Section]
) -> int | None:
    """Add a list of answers to the questions with its numbers. Return where the list ends."""
    numbered = {s.lines[0].label.number: s for s in sections if s.lines and s.lines[0].label}
    if len(numbered) < 2:
        return None
    keys: dict[int, list[Line]] = {}
    end, last = start - 1, 0
    while end < len(lines):
        line = lines[end]
        text = first if end < start else line.bare.replace("**", "")
        found = _key_entries(text) if line.indent < 2 or not keys else []
        if found and found[0][0] > last:
            keys |= {number: [Line(line.number, f"Answer: {key}")] for number, key in found}
            last = found[-1][0]
        elif end >= start and (found or line.level or (keys and line.is_rule)):
            break
        elif keys:
            keys[last].append(line)
        elif text and not text.startswith("|") and line.key != "":
            return None
        end += 1
    if len(keys.keys() & numbered.keys()) < 2:
        return None
    for number in keys.keys() & numbered.keys():
        numbered[number].lines += keys[number]
    return end


def _key_entries(text: str) -> list[tuple[int, str]]:
    """Read "1. B", "| 1 | B | why |" or "1-B, 2-C" as numbers and their answers."""
    several = _SHORT_ENTRY.findall(text)
    if len(several) > 1 and not re.search(r"\w", _SHORT_ENTRY.sub("", text)):
        return [(int(number), key) for number, key in several]
    found = _KEY_ENTRY.fullmatch(text)
    if not found:
        return []
    key = found[2].strip(" |").replace(" | ", " – ")
    return [(int(found[1]), Line(0, key).key or key)]


def _entries(lines: list[Line], option_of: OptionOf) -> Iterator[Entry]:
    """Find a section's questions. It has several only where they are not numbered."""
    is_numbered = bool(lines and lines[0].label)
    runs = list(_option_runs(lines, option_of))
    ends = [start for start, _, _ in runs[1:]] + [len(lines)]
    entry, at = Entry([]), 0
    for (start, end, choices), following in zip(runs, ends, strict=False):
        found, is_first = Entry([], choices, lines[end:following]), not entry.choices
        if is_numbered and not found.is_answered and (not is_first or following < len(lines)):
            continue  # The points of an explanation, or statements that the options refer to.
        between = lines[at:start]
        cut = 0 if is_numbered and is_first else _stem_start(between, is_first=is_first)
        found.stem = between[cut:]
        if is_numbered and not is_first and not found.is_asking:
            continue
        yield from _with_following(entry, between[:cut], is_numbered=is_numbered)
        found.line = next(x.number for x in (*found.stem, lines[start]) if not x.is_blank)
        entry, at = found, end
    yield from _with_following(entry, lines[at:], is_numbered=is_numbered)


def _with_following(entry: Entry, lines: list[Line], *, is_numbered: bool) -> Iterator[Entry]:
    """Give a question the lines after it. Each further answer there has a question of its own."""
    keys = [] if is_numbered else [at for at, line in enumerate(lines) if line.key]
    cuts = (a + 1 + _stem_start(lines[a + 1 : b], is_first=False) for a, b in pairwise(keys))
    starts = [0, *(cut for cut in cuts if not lines[cut].key), len(lines)]
    parts = [lines[start:end] for start, end in pairwise(starts)]
    if entry.choices:
        entry.tail = parts.pop(0)
        yield entry
    for part in parts:
        if filled := [line for line in part if not line.is_blank and not line.is_rule]:
            cut = next((at for at, x in enumerate(part) if at and x.key is not None), len(part))
            yield Entry(part[:cut], tail=part[cut:], line=filled[0].number)


def _stem_start(lines: Sequence[Line], *, is_first: bool) -> int:
    """Find where an unnumbered question starts, in the lines just before its options."""
    if is_first and lines and lines[0].level and _ASKING.search(lines[0].bare):
        return 0
    start, wants_more, has_asked = len(lines), True, False
    for at in reversed(range(len(lines))):
        line = lines[at]
        if line.key is not None or line.explanation is not None or line.is_rule:
            break
        if line.is_blank:
            continue
        introduces = line.is_code or line.bare.endswith(":")
        if not wants_more and (line.level or (at + 1 < start and not introduces)):
            break
        start = at
        has_asked = has_asked or bool(_ASKING.search(line.bare))
        is_asked_above = any(_ASKING.search(each.bare) for each in lines[max(at - 2, 0) : at])
        wants_more = _is_block(line) or (is_asked_above and not has_asked)
    return start


def _is_block(line: Line) -> bool:
    """Whether a line is code, a picture or a table, which belongs to the text above it."""
    return line.is_code or line.text.lstrip().startswith(("![", "<img", "`", "|"))


def _option_runs(
    lines: Sequence[Line], option_of: OptionOf
) -> Iterator[tuple[int, int, list[Choice]]]:
    """Yield each list of options, with the indexes at which it starts and ends."""
    at = 1 if lines and lines[0].label else 0
    while at < len(lines):
        first = option_of(lines[at])
        if not first or first.position:
            at += 1
            continue
        choices, end = [Choice(first)], at + 1
        while following := _next_option(lines, end, choices, option_of):
            choices[-1].more = list(lines[end : following[0]])
            choices.append(Choice(following[1]))
            end = following[0] + 1
        rest = _last_option_end(lines, end, choices)
        choices[-1].more = list(lines[end:rest])
        is_keyed = any(line.key for line in lines[end : end + 1])
        if len(choices) > 1 or (is_keyed and first.position == 0):
            yield at, rest, choices
            at = rest
        else:
            at += 1


def _next_option(
    lines: Sequence[Line], start: int, choices: Sequence[Choice], option_of: OptionOf
) -> tuple[int, Option] | None:
    """Find the next option, past anything that can continue the last one."""
    last = choices[-1].option
    expected = None if last.position is None else len(choices)
    indent = lines[start - 1].indent
    for at in range(start, len(lines)):
        line = lines[at]
        if (option := option_of(line)) and option.has_box == last.has_box:
            # Lines that touch are options even if a letter is skipped or repeated.
            is_touching = at == start and line.indent == indent and not line.label
            if option.position == expected or (is_touching and line.option and option.position):
                return at, option
            if line.indent <= indent:
                return None
        can_wrap = expected is not None or (last.has_box and lines[0].label)
        is_wrapped = can_wrap and not lines[at - 1].is_blank
        is_attached = _is_block(line) or line.indent > indent or line.is_feedback
        if line.key is not None or not (
            line.is_blank or is_attached or is_wrapped or is_placeholder(last)
        ):
            return None
    return None


def _last_option_end(lines: Sequence[Line], start: int, choices: Sequence[Choice]) -> int:
    """Find where the last option ends. Code below it is its own if the others have code too."""
    others = [line for choice in choices[:-1] for line in choice.more if not line.is_blank]
    has_blocks = is_placeholder(choices[-1].option) or any(line.is_code for line in others)
    indent, end = lines[start - 1].indent, start
    for at in range(start, len(lines)):
        line = lines[at]
        if line.is_blank and has_blocks and end == start:
            continue
        is_block = has_blocks and _is_block(line)
        is_wrapped = not line.is_blank and (line.indent > indent or line.is_feedback)
        if line.key is not None or line.explanation is not None or not (is_block or is_wrapped):
            break
        end = at + 1
    return end


def is_placeholder(option: Option) -> bool:
    """Whether an option's line only stands for what is below it, as in "- [x] B"."""
    return bool(re.fullmatch(r"(?:[A-Ha-h][.):]?)?|:|&shy;|&nbsp;", option.text))
