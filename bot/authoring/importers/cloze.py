"""Cloze deletions: sentences with numbered gaps, one card per number."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.authoring.importers import limits
from bot.authoring.importers.card import Side, joined
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.sides import Render

BLANK = "[…]"
NO_OCCLUSION = "image occlusion needs its picture, which only an Anki package holds"

_OPENING = r"\{\{c(\d{1,4}(?:,\d{1,4}){0,20})::"
_TOKEN = re.compile(rf"{_OPENING}|\}}\}}|\\[()\[\]]|\[/?\$\$?\]")
_STARTS_MATHS = ("\\(", "\\[", "[$]", "[$$]")


@dataclass
class Gap:
    """Words that are hidden on the cards with these numbers."""

    numbers: frozenset[int]
    parts: list["str | Gap"] = field(default_factory=list)
    hint: str = ""
    in_maths: bool = False


Sentence = Sequence[str | Gap]


def has_gaps(text: str) -> bool:
    return "{{c" in text and bool(re.search(_OPENING, text))


def parse(text: str) -> Sentence:
    """Read Anki's `{{c1::answer::hint}}`, which may be nested."""
    if "::image-occlusion:" in text:
        raise CardError(NO_OCCLUSION)
    open_gaps = [Gap(frozenset())]
    at, in_maths = 0, False
    for token in _TOKEN.finditer(text):
        if not token[1] and (token[0] != "}}" or len(open_gaps) == 1):
            in_maths = in_maths if token[0] == "}}" else token[0] in _STARTS_MATHS
            continue
        before, at = text[at : token.start()], token.end()
        if token[1]:
            gap = Gap(frozenset(map(int, token[1].split(","))), in_maths=in_maths)
            open_gaps[-1].parts += [before, gap]
            open_gaps.append(gap)
            if len(open_gaps) > limits.NESTING:
                raise CardError(f"its gaps are nested more than {limits.NESTING} deep")
        else:
            gap = open_gaps.pop()
            before, _, gap.hint = before.partition("::")
            gap.parts.append(before)
    open_gaps[-1].parts.append(text[at:])
    return open_gaps[0].parts


def numbers(sentence: Sentence) -> list[int]:
    found = sorted({number for gap in _gaps(sentence) for number in gap.numbers})
    limits.check_gaps(len(found))
    return found


def question(sentence: Sentence, number: int | None) -> str:
    """Write the sentence with this card's gaps blank and all the others filled."""

    def part_text(part: str | Gap) -> str:
        if isinstance(part, str):
            return part
        if number not in part.numbers:
            return question(part.parts, number)
        blank = f"[{part.hint}…]" if part.hint else BLANK
        return rf"\text{{{blank}}}" if part.in_maths else blank

    return "".join(map(part_text, sentence))


def answer(sentence: Sentence, number: int, render: Render) -> Side:
    """Render the text that this card's gaps hide."""
    sources = (
        rf"\({question(gap.parts, None)}\)" if gap.in_maths else question(gap.parts, None)
        for gap in _gaps(sentence)
        if number in gap.numbers
    )
    return joined(*map(render, dict.fromkeys(sources)), between=", ")


def _gaps(sentence: Sentence) -> Iterator[Gap]:
    for part in sentence:
        if isinstance(part, Gap):
            yield part
            yield from _gaps(part.parts)
