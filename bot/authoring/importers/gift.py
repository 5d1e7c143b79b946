"""Moodle's GIFT format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.authoring.importers import answers, limits
from bot.authoring.importers.answers import FULL_MARKS, Answer, NumericAnswer
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.card import Card, Side, WrongAnswer, joined
from bot.authoring.importers.cloze import BLANK
from bot.authoring.importers.deck import CardError, Deck
from bot.authoring.importers.moodle import category_path, render_as, without_wildcards
from bot.authoring.importers.names import fingerprint
from bot.authoring.importers.sides import SideRenderer
from bot.authoring.importers.upload import Upload
from bot.course.model import Format

# Escaped characters are swapped for Unicode non-characters during parsing.
_HELD = {mark: chr(0xFDD0 + at) for at, mark in enumerate("\\:#={}~n")}
_UNESCAPE = {ord(held): "\n" if mark == "n" else mark for mark, held in _HELD.items()}
_ESCAPE = re.compile(r"\\([\\:#={}~]|n(?!(?:eq?|u|ot|otin|abla)\b))")
_MARKUP = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:\.\d{1,10})?)%")
_EMBEDDED = r"\d*:(?:MC|MULTICHOICE|SA|SHORTANSWER)\w*:"
_ANSWERS = re.compile(rf"(?<!\{{)\{{\s*(?:[=~]|#\s*[-=\d.]|(?:T|F|TRUE|FALSE)\s*[#}}]|{_EMBEDDED})")
_BRACES = re.compile(r"\{([^{}]*)\}")
_BOOLEANS = {"T": True, "TRUE": True, "F": False, "FALSE": False}


@dataclass(frozen=True)
class _Answer:
    source: str
    weight: float
    feedback: str


def recognises(upload: Upload) -> bool:
    if upload.has_suffix("gift"):
        return True
    blocks = [text for _, text in _blocks(upload.text[:50_000]) if not text.startswith("$")]
    # Lines of tab-separated cards run together as one block, whatever braces they hold.
    questions = sum(
        (bool(_ANSWERS.search(b)) and "\t" not in b.split("{")[0].strip()) or b.startswith("::")
        for b in blocks
    )
    return bool(questions) and 2 * questions >= len(blocks) and "{" in upload.text


def read(upload: Upload) -> Deck:
    limits.check(upload.text.count("\n"), limits.ROWS, "lines")
    builder = DeckBuilder(upload)
    sides = SideRenderer(builder.media)
    topic: tuple[str, ...] = ()
    for number, block in upload.with_progress(list(_blocks(upload.text))):
        if block.startswith("$CATEGORY:"):
            topic = category_path(block.removeprefix("$CATEGORY:"))
            continue
        with builder.skip_on_error(where := f"line {number}"):
            cards = [
                card for parts in _answer_sets(block) for card in _Question(*parts, sides).cards()
            ]
            note = fingerprint(block) if len(cards) > 1 else ""
            for card in cards:
                builder.add(where, replace(card, topic=topic, note=note))
    return builder.build("Moodle GIFT")


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yield each question's line number and text, without comments."""
    start, lines, in_braces = 0, list[str](), False
    for number, line in enumerate([*map(str.strip, text.split("\n")), "$CATEGORY:"], 1):
        if line.startswith("//"):
            continue
        category = line.startswith("$CATEGORY:")
        # A blank line ends a question, unless more of its answers follow.
        resumed = in_braces and line.startswith(("=", "~", "}", "#"))
        titled = line.startswith("::") and any(each.endswith("}") for each in lines[-1:])
        if lines and (category or titled or (line and not lines[-1] and not resumed)):
            yield start, "\n".join(lines).strip()
            lines, in_braces = [], False
        if category and line != "$CATEGORY:":
            yield number, line
        elif line or lines:
            start = start if lines else number
            lines.append(line)
            braces = re.findall(r"(?<!\\)[{}]", line)
            in_braces = braces[-1] == "{" if braces else in_braces


def _answer_sets(block: str) -> Iterator[tuple[str, str, str, str]]:
    """Yield (question name, text before, answers, text after) for each `{…}` answer set."""
    text = _ESCAPE.sub(lambda escape: _HELD[escape[1]], block)
    name = ""
    if text.startswith("::") and "::" in text[2:]:
        name, _, text = text[2:].partition("::")
    if "{" not in text:
        raise CardError("it is a description, with no answers in braces")
    # Authors often leave the braces of code and formulas unescaped.
    pairs = list(_BRACES.finditer(text))
    gaps = [pair for pair in pairs if _ANSWERS.match(pair[0])] or (pairs if len(pairs) == 1 else [])
    if len(gaps) != (len(_ANSWERS.findall(text)) or text.count("{")):
        raise CardError("its answers must be between one { and one }")
    limits.check_gaps(len(gaps))

    def hidden(part: str) -> str:
        return _BRACES.sub(lambda pair: "…" if _ANSWERS.match(pair[0]) else pair[0], part)

    for gap in gaps:
        body = re.sub(rf"^\s*{_EMBEDDED}", "", gap[1])
        yield name, hidden(text[: gap.start()]), body, hidden(text[gap.end() :])


class _Question:
    def __init__(self, name: str, before: str, body: str, after: str, sides: SideRenderer) -> None:
        self.sides = sides
        declared = _MARKUP.match(before)
        self.markup = declared[1] if declared else "moodle"
        # Words after the answers make it a sentence with a gap; stray punctuation does not.
        has_gap = re.search(r"\w", after) or (after.strip() and before.rstrip()[-1:].isalnum())
        asked = f"{before}{BLANK}{after}" if has_gap else before
        self.question = self.render(asked) or self.render(name)
        body, _, general = body.partition("####")
        self.body, self.general = body.strip(), self.render(general)

    def render(self, source: str) -> Side:
        declared = _MARKUP.match(source)
        markup = declared[1] if declared else self.markup
        text = source[declared.end() if declared else 0 :].translate(_UNESCAPE).strip()
        return render_as(markup, text, self.sides)

    def cards(self) -> list[Card]:
        body = self.body
        if not body:
            return [answers.essay_card(self.question, self.general)]
        if body.startswith("#"):
            cards = [self._numerical()]
        elif body.partition("#")[0].strip().upper() in _BOOLEANS:
            cards = [self._true_false()]
        elif re.search(r"~(?!=)", body):
            cards = [self._multiple_choice()]
        elif body.count("->") > 1 and body.startswith("="):
            cards = self._matching()
        else:
            cards = [self._short_answer()]
        return [replace(card, solution=joined(card.solution, self.general)) for card in cards]

    def _true_false(self) -> Card:
        word, if_wrong, if_right, *_ = *self.body.split("#"), "", ""
        truth = _BOOLEANS[word.strip().upper()]
        wrong = WrongAnswer(str(not truth), self.render(if_wrong).text)
        answer = Side(str(truth))
        return Card(
            self.question, answer, Format.CHOICE, (), (wrong,), solution=self.render(if_right)
        )

    def _multiple_choice(self) -> Card:
        options = [
            Answer(self.render(each.source), each.weight, self.render(each.feedback))
            for each in _parse_answers(self.body)
        ]
        single = any(option.weight >= FULL_MARKS for option in options)
        return answers.weighted_choice_card(self.question, options, single=single)

    def _short_answer(self) -> Card:
        typed = [
            Answer(self.render(without_wildcards(a.source)), a.weight, self.render(a.feedback))
            for a in _parse_answers(self.body)
        ]
        return answers.short_answer_card(self.question, typed)

    def _matching(self) -> list[Card]:
        halves = [pair.partition("->") for pair in self.body.split("=")[1:]]
        if not all(arrow for _, arrow, _ in halves):
            raise CardError("one of its pairs has no ->")
        pairs = [(self.render(left), self.render(right)) for left, _, right in halves]
        return answers.matching_cards(self.question, pairs)

    def _numerical(self) -> Card:
        numbers = [
            NumericAnswer(
                *answers.parse_range(each.source), each.weight, self.render(each.feedback)
            )
            for each in _parse_answers(self.body[1:])
            if each.source.strip() and each.weight > 0
        ]
        return answers.number_card(self.question, numbers)


def _parse_answers(body: str) -> list[_Answer]:
    first, *rest = re.split("([=~])", body.replace("~=", "="))
    marked = [*([("=", first)] if first.strip() else []), *zip(rest[::2], rest[1::2], strict=True)]
    parsed = []
    for mark, text in marked:
        given = _WEIGHT.match(text)
        source, _, feedback = text[given.end() if given else 0 :].partition("#")
        parsed.append(_Answer(source, float(given[1]) if given else 100 * (mark == "="), feedback))
    return parsed
