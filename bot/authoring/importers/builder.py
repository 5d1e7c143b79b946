"""Validates imported cards and builds a `Deck` from them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile
from random import Random

from pydantic import ValidationError

from bot.authoring.importers import limits
from bot.authoring.importers.card import Card, Side, WrongAnswer, joined
from bot.authoring.importers.deck import CardError, Deck, Reviews, Skipped, UnreadableError
from bot.authoring.importers.names import clean_title, fingerprint, slug
from bot.authoring.importers.upload import Upload
from bot.chat.emphasis import without_bold
from bot.course.base import validated_copy
from bot.course.formulas import FormulaError
from bot.course.model import MAX_OPTIONS, Concept, Course, Format, Item, Wrong, pictures_in
from bot.course.option_order import arrange_options, points_at_others
from bot.course.question import build_question

PICTURE_QUESTION = "What is this?"
PICTURE_ANSWER = "See the picture."
TYPED_WORDS = 5
TYPED_CHARACTERS = 40

_LETTERED_OPTION = re.compile(r"^([A-Ha-h])[.)] (.+)", re.MULTILINE)
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
AUDIO_QUESTION, AUDIO_ANSWER = "What do you hear?", "It is in the recording."


class DeckBuilder:
    """Collects the cards, pictures, skipped entries and warnings of one file."""

    def __init__(self, upload: Upload) -> None:
        self.upload = upload
        self.media: dict[str, bytes] = {}
        self.count = 0
        self._topics: dict[tuple[str, ...], list[Item]] = {}
        self._spellings: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._ids: Counter[str] = Counter()
        self._history: dict[str, Reviews] = {}
        self._due: dict[str, date] = {}
        self._suspended: set[str] = set()
        self._skipped: list[Skipped] = []
        self._warnings: list[Skipped] = []

    def skip(self, where: str, reason: str) -> None:
        self._skipped.append(Skipped(clean_title(where), clean_title(reason)))
        limits.check(len(self._skipped), limits.CARDS, "unreadable cards")

    def warn(self, where: str, reason: str) -> None:
        """Record something that was left out without skipping a card."""
        self._warnings.append(Skipped(clean_title(where), clean_title(reason)))

    @contextmanager
    def skip_on_error(self, where: str) -> Iterator[None]:
        """Catch a `CardError` and record `where` as skipped."""
        try:
            yield
        except CardError as error:
            self.skip(where, str(error))

    def add(self, where: str, card: Card) -> None:
        """Add a card, or record it as skipped if it is invalid."""
        with self.skip_on_error(where):
            warnings = list(joined(card.question, card.answer, card.solution).warnings)
            item = _build_item(card, self._unique_id(card), warnings)
            self.count += 1
            limits.check(self.count, limits.CARDS, "cards")
            topic = tuple(filter(None, (clean_title(without_bold(t)) for t in card.topic)))
            topic = self._spellings.setdefault(tuple(map(str.casefold, topic)), topic)
            self._topics.setdefault(topic, []).append(item)
            if card.reviews:
                self._history[item.id] = card.reviews
            if card.due:
                self._due[item.id] = card.due
            if card.suspended:
                self._suspended.add(item.id)
            for reason in dict.fromkeys(warnings):
                self.warn(where, reason)

    def add_note(self, where: str, cards: Sequence[Card]) -> None:
        """Add the cards of one question, such as its gaps, to be asked on different days."""
        if not cards:
            raise CardError("it has no answers")
        note = fingerprint("".join(card.question.text for card in cards)) if cards[1:] else ""
        for card in cards:
            self.add(where, replace(card, note=note))

    def _unique_id(self, card: Card) -> str:
        question = (
            card.question.text.casefold().split() or card.question.pictures or card.question.audio
        )
        first = card.id or fingerprint(" ".join(question))
        self._ids[first] += 1
        return first if self._ids[first] == 1 else f"{first}_{self._ids[first]}"

    def build(self, format_name: str, guess: str = "") -> Deck:
        """Build the deck. Raise `UnreadableError` if there are no cards."""
        if not self.count:
            why = "".join(f" ({each.where}: {each.reason})" for each in self._skipped[:1])
            raise UnreadableError(f"The file holds no cards that can be imported{why}.")
        name = clean_title(self.upload.stem) or "Cards"
        course = Course(name=slug(name), title=name, deck=True, concepts=self._concepts(name))
        used = pictures_in(course)
        return Deck(
            course,
            format_name,
            {digest: picture for digest, picture in self.media.items() if digest in used},
            self._history,
            frozenset(self._suspended),
            tuple(self._skipped),
            tuple(dict.fromkeys(self._warnings)),
            due=self._due,
            guess=guess,
        )

    def _concepts(self, untitled: str) -> tuple[Concept, ...]:
        levels = zip(*self._topics, strict=False)
        shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
        concepts: dict[str, Concept] = {}
        for path, items in self._topics.items():
            # The id comes from the whole path, so that adding a sub-deck changes no other's.
            name = slug(" ".join(path))
            if name in concepts:
                name += f"-{fingerprint(repr(path))[:8]}"
            heading = clean_title(" › ".join(path[shared:] or path[-1:])) or untitled
            concepts[name] = Concept(id=name, title=heading, questions=_share_answers(items))
        return tuple(concepts.values())


def plain_card(key: str, question: str, answer: str) -> Item:
    """Make a card from two texts, or raise `CardError`. A short answer is to be typed."""
    return _build_item(Card(Side(question), Side(answer)), key, [])


def _share_answers(items: list[Item]) -> tuple[Item, ...]:
    """Make typed cards with identical prompts accept each other's answers."""
    typed = [
        item for item in items if item.kind is Format.TEXT and not (item.pictures or item.audio)
    ]
    answers = defaultdict(list)
    for item in typed:
        answers[item.prompt].append(item.answer)
    merged = {
        item.id: item.model_copy(
            update={"also": tuple(dict.fromkeys([item.answer, *item.also, *same]))[1:]}
        )
        for item in typed
        if 1 < len(same := answers[item.prompt]) <= MAX_OPTIONS
    }
    return tuple(merged.get(item.id, item) for item in items)


def _clean_text(warnings: list[str], text: str) -> str:
    text = unicodedata.normalize("NFC", without_bold(_INVISIBLE.sub("", text))).strip()
    if len(text) <= limits.SIDE_TEXT:
        return text
    warnings.append(f"its text was cut at {limits.SIDE_TEXT:,} characters")
    return text[: limits.SIDE_TEXT - 1] + "…"


def _limit_pictures(warnings: list[str], pictures: tuple[str, ...]) -> tuple[str, ...]:
    if len(pictures) > limits.SIDE_PICTURES:
        warnings.append(f"only the first {limits.SIDE_PICTURES} pictures on a side were kept")
    return pictures[: limits.SIDE_PICTURES]


def _build_item(card: Card, item_id: str, warnings: list[str]) -> Item:
    clean, limit_pictures = partial(_clean_text, warnings), partial(_limit_pictures, warnings)
    prompt, answer = clean(card.question.text), clean(card.answer.text)
    for name, text, side in (("question", prompt, card.question), ("answer", answer, card.answer)):
        if not (text or side.pictures or side.audio):
            raise CardError(f"the {name} is empty" + "".join(f": {w}" for w in side.warnings[:1]))
    also = [text for text in dict.fromkeys(map(clean, card.also)) if text and text != answer]
    kind = card.kind or (Format.TEXT if _is_short(card.answer) else Format.RECALL)
    if kind is Format.TEXT and not also and "\n" in prompt:
        # A question that lists its own options can be answered with a letter.
        also = [letter for letter, option in _LETTERED_OPTION.findall(prompt) if option == answer]
    options = {clean(option.text): option for option in card.wrong}
    wrong = [
        WrongAnswer(text, clean(option.feedback))
        for text, option in options.items()
        if text and text not in (answer, *also)
    ]
    if kind is Format.CHOICE and not (wrong and answer):
        raise CardError("it needs a right option and a different wrong one, both in words")
    room = MAX_OPTIONS - 1 - (len(also) if kind is Format.MULTI else 0)
    if kind in (Format.CHOICE, Format.MULTI) and len(wrong) > room >= 0:
        warnings.append(f"only {MAX_OPTIONS} of its options were kept")
        wrong = wrong[:room]
    try:
        item = Item(
            id=item_id,
            kind=kind,
            prompt=prompt or (PICTURE_QUESTION if card.question.pictures else AUDIO_QUESTION),
            answer=answer or (PICTURE_ANSWER if card.answer.pictures else AUDIO_ANSWER),
            also=tuple(also),
            wrong=tuple(Wrong(answer=each.text, feedback=each.feedback) for each in wrong),
            tolerance=card.tolerance,
            decimals=min(8, len(answer.partition(".")[2])) if kind is Format.NUMBER else 2,
            hint=clean(card.hint),
            solution=clean(card.solution.text),
            pictures=limit_pictures(card.question.pictures),
            answer_pictures=limit_pictures(joined(card.answer, card.solution).pictures),
            audio=card.question.audio[: limits.SIDE_SOUNDS],
            answer_audio=joined(card.answer, card.solution).audio[: limits.SIDE_SOUNDS],
            tags=tuple(dict.fromkeys(filter(None, map(clean_title, card.tags)))),
            note=card.note,
            exact=("case",) if card.exact_case else (),
        )
        if any(map(points_at_others, item.listed_options)):
            item = _with_fixed_order(item, list(map(clean, card.options)))
        if kind is Format.NUMBER:
            build_question(Concept(id="trial", title="Trial", questions=(item,)), item, Random(0))
    except ValidationError as error:
        raise CardError(f"it is not a valid question: {error.errors()[0]['msg']}") from None
    except FormulaError as error:
        raise CardError(f"its number cannot be used: {error}") from None
    return item


def _with_fixed_order(item: Item, written: Sequence[str]) -> Item:
    """Fix the options in the order written or, if the file has none, in one that makes sense."""
    options = tuple(dict.fromkeys(text for text in written if text in item.listed_options))
    return validated_copy(item, options=options or arrange_options(item, Random(item.id)))


def _is_short(answer: Side) -> bool:
    text = answer.text.strip()
    is_short = 0 < len(text) <= TYPED_CHARACTERS and len(text.split()) <= TYPED_WORDS
    return is_short and "\n" not in text and not answer.has_maths
