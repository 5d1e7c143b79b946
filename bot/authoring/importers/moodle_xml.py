"""Moodle's XML export of a question bank."""

import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape
from itertools import starmap
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from bot.authoring.importers import answers, limits
from bot.authoring.importers.answers import FULL_MARKS, Answer, NumericAnswer
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.card import Card, Side, joined
from bot.authoring.importers.cloze import BLANK
from bot.authoring.importers.deck import CardError, Deck
from bot.authoring.importers.moodle import category_path, render_as, without_wildcards
from bot.authoring.importers.names import fingerprint
from bot.authoring.importers.options import choice_card
from bot.authoring.importers.sides import SideRenderer
from bot.authoring.importers.upload import Upload
from bot.authoring.importers.xml_tree import parse_xml, root_name, text_at
from bot.chat.text import clip

_ATTACHED = re.compile(
    r"""@@PLUGINFILE@@/(?:[^"'<>?/]*/)*([^"'<>?/]+?\.\w+)(?:\?[\w=&;]*)?(?=["')])"""
)
_EMBEDDED = re.compile(r"\{\d*:([A-Z_]+):((?:[^\\}]|\\.){1,5000})\}", re.DOTALL)
_EMBEDDED_ANSWER = re.compile(
    r"\s*(?:(=)|%(-?\d+(?:\.\d+)?)%)?(.*?)(?:(?<![\\&])#(.*))?", re.DOTALL
)
_NUMBERED_GAP = re.compile(r"\[\[(\d{1,3})\]\]")


def recognises(upload: Upload) -> bool:
    return root_name(upload) == "quiz" and not upload.has_suffix("md", "markdown")


def read(upload: Upload) -> Deck:
    builder = DeckBuilder(upload)
    files: dict[str, bytes] = {}
    sides = SideRenderer(builder.media, files.get)
    topic: tuple[str, ...] = ()
    number = 0
    for element in upload.with_progress(parse_xml(upload).findall("question")):
        if element.get("type") == "category":
            topic = category_path(text_at(element, "category/text"))
            continue
        number += 1
        name = clip(text_at(element, "name/text"), 40)
        with builder.skip_on_error(where := f"question {number}" + (name and f" ({name})")):
            cards = _Question(element, sides, files).cards()
            builder.add_note(where, [replace(card, topic=topic) for card in cards])
    return builder.build("Moodle XML")


class _Question:
    def __init__(self, element: Element, sides: SideRenderer, files: dict[str, bytes]) -> None:
        self.element, self.sides, self.files = element, sides, files
        text = element.find("questiontext")
        self.source = self._source(text)
        self.markup = "moodle" if text is None else text.get("format", "moodle")

    def cards(self) -> list[Card]:
        element = self.element
        general = self._side(element.find("generalfeedback"))
        hint = self._side(element.find("hint")).text
        tags = tuple(text_at(tag, "text") for tag in element.iterfind("tags/tag"))
        if element.get("type") == "description":
            raise CardError("it is a description, with no answers")
        if element.get("type") == "essay":
            model = general or self._side(element.find("graderinfo"))
            return [replace(answers.essay_card(self._prompt(), model), tags=tags)]
        return [
            replace(card, solution=joined(card.solution, general), hint=hint, tags=tags)
            for card in self._cards_by_type()
        ]

    def _cards_by_type(self) -> Iterator[Card]:
        element, given = self.element, self.element.findall("answer")
        match kind := element.get("type", ""):
            case "multichoice" | "multichoiceset" | "oumultiresponse":
                yield self._choice_card(given)
            case "truefalse":
                options = [self._answer(a, Side(text_at(a, "text").capitalize())) for a in given]
                yield answers.weighted_choice_card(self._prompt(), options, single=True)
            case "shortanswer":
                typed = [
                    self._answer(a, Side(without_wildcards(text_at(a, "text")))) for a in given
                ]
                card = answers.short_answer_card(self._prompt(), typed)
                yield replace(card, exact_case=text_at(element, "usecase") in ("1", "true"))
            case "numerical":
                numbers = [self._number(each) for each in given if text_at(each, "text") != "*"]
                yield answers.number_card(self._prompt(), numbers)
            case "matching" | "match" | "ddmatch":
                parts = element.iterfind("subquestion")
                pairs = [(self._side(part), self._side(part.find("answer"))) for part in parts]
                yield from answers.matching_cards(self._prompt(), pairs)
            case "ordering":
                yield answers.ordering_card(self._prompt(), [self._side(each) for each in given])
            case "cloze" | "multianswer":
                yield from starmap(self._embedded_card, self._gaps(_EMBEDDED))
            case "gapselect" | "ddwtos":
                yield from starmap(self._missing_word_card, self._gaps(_NUMBERED_GAP))
            case _:
                raise CardError(f'questions of the type "{clip(kind, 30)}" are not supported')

    def _choice_card(self, given: list[Element]) -> Card:
        options = [self._answer(each, self._side(each)) for each in given]
        if stated := text_at(self.element, "single"):
            single = stated not in ("false", "0")
        else:
            has_full_marks = any(option.weight >= FULL_MARKS for option in options)
            single = has_full_marks and self.element.get("type") == "multichoice"
        return answers.weighted_choice_card(self._prompt(), options, single=single)

    def _prompt(self) -> Side:
        asked = render_as(self.markup, self.source, self.sides)
        return asked or Side(text_at(self.element, "name/text"), warnings=asked.warnings)

    def _source(self, element: Element | None) -> str:
        """Return an element's text, with its pictures renamed so that no two questions clash."""
        if element is None:
            return ""
        names = {}
        for file in element.iterfind("file"):
            with suppress(ValueError):  # The picture is then listed as missing.
                name, content = file.get("name", ""), b64decode(file.text or "")
                names[name] = key = f"{quote(name)}#{fingerprint(file.text or '')}"
                self.files[key] = content
        text = element.find("text")
        source = (element.text or "") if text is None else "".join(text.itertext())
        return _ATTACHED.sub(lambda found: names.get(unquote(found[1]), found[1]), source.strip())

    def _side(self, element: Element | None) -> Side:
        markup = "moodle" if element is None else element.get("format", "moodle")
        return render_as(markup, self._source(element), self.sides)

    def _answer(self, element: Element, side: Side) -> Answer:
        try:
            weight = float(element.get("fraction") or text_at(element, "fraction") or 0)
        except ValueError:
            raise CardError("an answer's fraction is not a number") from None
        return Answer(side, weight, self._side(element.find("feedback")))

    def _number(self, element: Element) -> NumericAnswer:
        scored = self._answer(element, Side())
        value = answers.parse_number(text_at(element, "text"))
        margin = abs(answers.parse_number(text_at(element, "tolerance") or "0"))
        return NumericAnswer(value, margin, scored.weight, scored.feedback)

    def _gaps(self, pattern: re.Pattern[str]) -> Iterator[tuple[Side, re.Match[str]]]:
        """Yield each gap, with the text that asks for it and hides the others."""
        source = self.source
        self.sides.check_size(source)
        gaps = list(pattern.finditer(source))
        limits.check_gaps(len(gaps))
        for gap in gaps:
            before, after = (
                pattern.sub("…", t) for t in (source[: gap.start()], source[gap.end() :])
            )
            yield render_as(self.markup, f"{before}{BLANK}{after}", self.sides), gap

    def _embedded_card(self, question: Side, gap: re.Match[str]) -> Card:
        """Read a gap such as `{1:MULTICHOICE:=right#feedback~wrong}`."""
        kind, body = gap.groups()
        scored = []
        for part in re.split(r"(?<!\\)~", body):
            if part.strip() and (found := _EMBEDDED_ANSWER.fullmatch(part)):
                text, feedback = (
                    re.sub(r'\\([}#~/"\\])', r"\1", t or "") for t in found.group(3, 4)
                )
                weight = FULL_MARKS if found[1] else float(found[2] or 0)
                scored.append((text.strip(), weight, self.sides.html(feedback)))
        if kind in ("NUMERICAL", "NM"):
            numbers = [
                NumericAnswer(*answers.parse_range(t), w, f) for t, w, f in scored if t != "*"
            ]
            return answers.number_card(question, numbers)
        if kind.startswith(("SHORTANSWER", "SA", "MW")):
            typed = [Answer(Side(without_wildcards(unescape(t))), w, f) for t, w, f in scored]
            return replace(
                answers.short_answer_card(question, typed), exact_case=kind.endswith("C")
            )
        if not kind.startswith(("MULTI", "MC", "MR")):
            raise CardError(f'gaps of the type "{clip(kind, 30)}" are not supported')
        options = [Answer(self.sides.html(t), w, f) for t, w, f in scored]
        single = not kind.startswith(("MULTIRESPONSE", "MR"))
        return answers.weighted_choice_card(question, options, single=single)

    def _missing_word_card(self, question: Side, gap: re.Match[str]) -> Card:
        """Offer the words that are in the same group as the right one."""
        right = int(gap[1]) - 1
        words = self.element.findall("selectoption") or self.element.findall("dragbox")
        if not 0 <= right < len(words):
            raise CardError("one of its gaps has no word to fill it")
        group = [w for w in words if text_at(w, "group") == text_at(words[right], "group")]
        if len(group) == 1:
            return Card(question, self._side(words[right]))
        return choice_card(question, list(map(self._side, group)), [group.index(words[right])])
