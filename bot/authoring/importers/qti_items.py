"""Converts one QTI 1.2 question to cards. Its right answers are those that its rules score."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from xml.etree.ElementTree import Element

from bot.authoring.importers import answers, limits
from bot.authoring.importers.answers import FULL_MARKS, Answer, NumericAnswer
from bot.authoring.importers.card import Card, Side, joined
from bot.authoring.importers.cloze import BLANK
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.html_text import is_html
from bot.authoring.importers.sides import SideRenderer
from bot.authoring.importers.xml_tree import text_at
from bot.chat.text import clip

_RESPONSES = ("response_lid", "response_str", "response_num", "response_grp")
_TYPE_LABELS = ("question_type", "cc_profile")
_UNSUPPORTED = ("calculated_question", "file_upload_question", "hot_spot_question")
_GENERAL_FEEDBACK = ("correct_fb", "general_fb", "correct", "solution")
_BOUNDS = ("vargte", "vargt", "varlte", "varlt")
_EQUATION = re.compile(r'<img [^<>]*?data-equation-content="([^"]*)"[^<>]*>')


@dataclass(frozen=True)
class _Rule:
    """The tests that a response must pass, and the score and feedback that it then gets."""

    tests: tuple[Element, ...]
    score: float
    feedback: Side

    @property
    def values(self) -> list[str]:
        matches = (test for test in self.tests if test.tag in ("varequal", "varsubstring"))
        return [(test.text or "").strip() for test in matches]


def item_cards(item: Element, sides: SideRenderer) -> list[Card]:
    return _Item(item, sides).cards()


class _Item:
    def __init__(self, item: Element, sides: SideRenderer) -> None:
        self.sides = sides
        fields = item.iter("qtimetadatafield")
        types = (
            text_at(f, "fieldentry") for f in fields if text_at(f, "fieldlabel") in _TYPE_LABELS
        )
        self.type = next(types, "")
        if (presentation := item.find("presentation")) is None:
            raise CardError("it has no question")
        self.responses = [each for each in presentation.iter() if each.tag in _RESPONSES]
        limits.check_gaps(len(self.responses))
        self.question = self._material(presentation)
        self.feedback = {f.get("ident", ""): self._material(f) for f in item.iter("itemfeedback")}
        self.rules: dict[str, list[_Rule]] = {}
        for condition in item.iter("respcondition"):
            self._add_rules(condition)

    def cards(self) -> list[Card]:
        general = joined(*(self.feedback.get(name, Side()) for name in _GENERAL_FEEDBACK))
        if self.type in _UNSUPPORTED:
            raise CardError(f'questions of the type "{clip(self.type, 30)}" are not supported')
        if not self.responses:
            raise CardError("it is a description, with no answers")
        if "essay" in self.type:
            return [answers.essay_card(self.question, general)]
        cards = (self._card(response) for response in self.responses)
        return [replace(card, solution=joined(card.solution, general)) for card in cards]

    def _card(self, response: Element) -> Card:
        rules = self.rules.get(response.get("ident", ""), [])
        if len(self.responses) == 1:  # Many writers get the response's name wrong.
            rules = [rule for named in self.rules.values() for rule in named]
        question = self._question_for(response)
        if response.find(".//render_choice") is None and response.tag != "response_lid":
            return self._typed_card(question, response, rules)
        labels = {e.get("ident", ""): self._material(e) for e in response.iter("response_label")}
        scored = [(value, rule) for rule in rules for value in rule.values if value in labels]
        cardinality = response.get("rcardinality", "").casefold()
        if cardinality == "ordered":
            return answers.ordering_card(question, [labels[v] for v, r in scored if r.score > 0])
        if self.type == "fill_in_multiple_blanks_question":
            # Canvas lists a gap's accepted answers as options, and scores only the first.
            typed = [Answer(side, FULL_MARKS) for side in labels.values()]
            return answers.short_answer_card(question, typed)
        scores = {value: rule.score for value, rule in sorted(scored, key=lambda s: s[1].score)}
        feedback = {
            v: rule.feedback for v, rule in scored if rule.feedback and len(rule.tests) == 1
        }
        options = [
            Answer(side, scores.get(name, 0), feedback.get(name, Side()))
            for name, side in labels.items()
        ]
        single = cardinality != "multiple" and self.type != "multiple_answers_question"
        return answers.weighted_choice_card(question, options, single=single)

    def _question_for(self, response: Element) -> Side:
        """Mark a response's gap in the question, or else add its own prompt, as in matching."""
        own, text = self._material(response), self.question.text
        if f"[{_gap_name(response)}]" not in text:
            return joined(self.question, own, between="\n\n")
        for each in self.responses:
            text = text.replace(f"[{_gap_name(each)}]", BLANK if each is response else "…")
        return replace(self.question, text=text)

    def _typed_card(self, question: Side, response: Element, rules: list[_Rule]) -> Card:
        scoring = [rule for rule in rules if rule.score > 0]
        field = response.find(".//render_fib")
        is_number = field is not None and field.get("fibtype") in (
            "Decimal",
            "Integer",
            "Scientific",
        )
        if is_number or response.tag == "response_num" or self.type == "numerical_question":
            return answers.number_card(question, [_number(rule) for rule in scoring])
        typed = [
            Answer(Side(v), rule.score, rule.feedback) for rule in scoring for v in rule.values
        ]
        return answers.short_answer_card(question, typed)

    def _add_rules(self, condition: Element) -> None:
        links = (each.get("linkrefid", "") for each in condition.iter("displayfeedback"))
        own = (name for name in links if name not in _GENERAL_FEEDBACK)
        feedback = joined(*(self.feedback.get(name, Side()) for name in own))
        tests: dict[str, list[Element]] = {}
        for test in _affirmed(condition):
            tests.setdefault(test.get("respident", ""), []).append(test)
        for name, found in tests.items():
            self.rules.setdefault(name, []).append(_Rule(tuple(found), _score(condition), feedback))

    def _material(self, parent: Element) -> Side:
        """Render the text and pictures in an element, apart from those of responses in it."""
        parts = []
        for each in parent:
            if each.tag in ("mattext", "matemtext", "mat_formattedtext"):
                text = _EQUATION.sub(r"\\(\1\\)", "".join(each.itertext()))
                markup = each.get("texttype") or each.get("type") or ""
                html = "html" in markup.casefold() if markup else is_html([text])
                parts.append(self.sides.html(text) if html else self.sides.plain(text))
            elif each.tag == "matimage":
                parts.append(self.sides.picture(each.get("uri", "")))
            elif each.tag not in (*_RESPONSES, "response_label"):
                parts.append(self._material(each))
        return joined(*parts)


def _gap_name(response: Element) -> str:
    named = response.get("ident", "").removeprefix("response_")
    return text_at(response, "material/mattext") or named


def _affirmed(parent: Element) -> Iterator[Element]:
    """Yield a condition's tests, apart from those that must fail."""
    for each in parent:
        if each.tag.startswith("var"):
            yield each
        elif each.tag != "not":
            yield from _affirmed(each)


def _score(condition: Element) -> float:
    if (change := condition.find("setvar")) is None:
        return FULL_MARKS if condition.get("title", "").casefold() == "correct" else 0
    try:
        score = float(change.text or 0)
    except ValueError:
        score = FULL_MARKS if "max" in (change.text or "") else 0  # Blackboard writes SCORE.max.
    is_penalty = (
        change.get("action") == "Subtract" or "incorrect" in change.get("varname", "").lower()
    )
    return -score if is_penalty else score


def _number(rule: _Rule) -> NumericAnswer:
    """Read an exact number, a range, or a number with a range round it."""
    bounds = [answers.parse_number(test.text or "") for test in rule.tests if test.tag in _BOUNDS]
    if rule.values:
        value = answers.parse_number(rule.values[0])
    elif len(bounds) == 2:
        value = (bounds[0] + bounds[1]) / 2
    else:
        raise CardError("its answer is neither a number nor a range with two ends")
    margin = max((abs(bound - value) for bound in bounds), default=Decimal(0))
    # Canvas works out its bounds in floating point, which leaves noise in the last places.
    margin = Decimal(f"{margin:.10g}").normalize()
    return NumericAnswer(value.normalize(), margin, rule.score, rule.feedback)
