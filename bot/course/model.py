"""The schema of a course file. `docs/courses.md` describes every field."""

from collections import Counter
from collections.abc import Iterator, Mapping, ValuesView
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.course.base import Formula, Line, Name, Part, Prose, Slug
from bot.course.chart import Chart

MAX_OPTIONS = 8
REVERSE_SUFFIX = "--reverse"
MAX_TYPED_WORDS = 6
DRAFT_ID_PREFIX = "drafted-"
"""Marks cards that were drafted from notes."""


class Difficulty(StrEnum):
    """How hard a question is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def level(self) -> int:
        """0, 1 or 2."""
        return _LEVELS[self]


_LEVELS = {difficulty: level for level, difficulty in enumerate(Difficulty)}


class Format(StrEnum):
    """How a question is answered."""

    CHOICE = "choice"
    MULTI = "multi"
    """A choice with several right options: `answer` and `also`."""
    NUMBER = "number"
    TEXT = "text"
    FREE = "free"
    RECALL = "recall"
    """Revealed and self-rated, for an answer too long to type."""
    INTERVAL = "interval"
    EXPRESSION = "expression"
    SQL = "sql"
    PYTHON = "python"

    @property
    def executed(self) -> bool:
        """Whether an answer is code that has to be run."""
        return self in (Format.SQL, Format.PYTHON)


class Style(StrEnum):
    """The style of an explanation."""

    STANDARD = "standard"
    EVERYDAY = "everyday"
    FORMAL = "formal"


class Explanation(Part):
    """An explanation, with an optional short version and extra paragraph."""

    style: Style = Style.STANDARD
    text: Prose
    short: str = ""
    more: str = ""


class Example(Part):
    """A problem solved one step at a time."""

    problem: Prose
    steps: tuple[Prose, ...] = Field(min_length=1, max_length=12)


class Misconception(Part):
    """A common mistake, and the explanation that corrects it."""

    id: Slug
    name: Line
    explanation: Prose


class Span(Part):
    """A range from which to draw one random number, or `count` distinct ones."""

    low: float = Field(alias="from")
    high: float = Field(alias="to")
    step: float = Field(default=1, gt=0)
    count: int | None = Field(default=None, ge=1, le=50)

    @property
    def size(self) -> int:
        return int((self.high - self.low) / self.step + 1e-9) + 1

    @model_validator(mode="after")
    def _holds_enough(self) -> Self:
        if not 0 <= (self.high - self.low) / self.step <= 1e9:
            raise ValueError("`from` must not be above `to`, nor over a billion steps below it")
        if self.size < (self.count or 1):
            raise ValueError(f"there are fewer than {self.count} different numbers to draw")
        return self


class Wrong(Part):
    """An expected wrong answer, and the misconception that it indicates."""

    answer: Prose
    misconception: Slug | None = None
    feedback: str = ""


class Step(Part):
    """A value that is worked out on the way to a number's answer."""

    name: Line
    """What it is, such as "the sum of the squared deviations"."""
    value: Formula


class Item(Part):
    """A question, or with `draw` a template for many."""

    id: Slug
    kind: Format = Format.CHOICE
    difficulty: Difficulty = Difficulty.MEDIUM
    misconception: Slug | None = None
    draw: Mapping[Name, Span | Annotated[tuple[str, ...], Field(min_length=1)]] = {}
    let: Mapping[Name, Formula] = {}
    require: tuple[Formula, ...] = ()
    prompt: Prose
    answer: Prose
    also: tuple[Prose, ...] = ()
    wrong: tuple[Wrong, ...] = ()
    options: tuple[Prose, ...] = ()
    """Every option, in an order to keep because one points at others. By default, shuffled."""
    steps: tuple[Step, ...] = Field(default=(), max_length=6)
    decimals: int = Field(default=2, ge=0, le=8)
    tolerance: float | None = Field(default=None, ge=0)
    rubric: tuple[Prose, ...] = Field(default=(), max_length=8)
    hint: str = ""
    solution: str = ""
    exact: tuple[Literal["case", "accents"], ...] = ()
    tables: str = ""
    data: tuple[str, ...] = Field(default=(), max_length=8)
    ordered: bool = False
    calls: tuple[Prose, ...] = Field(default=(), max_length=40)
    pictures: tuple[str, ...] = ()
    answer_pictures: tuple[str, ...] = ()
    audio: tuple[str, ...] = ()
    answer_audio: tuple[str, ...] = ()
    tags: tuple[Line, ...] = ()
    note: str = ""
    """The note that a card was made from. Cards of one note are not asked together."""
    passage: str = ""
    """The passage of a document that the question is based on."""
    place: str = ""
    """Where that passage is in the document."""

    @property
    def listed_options(self) -> tuple[str, ...]:
        """The options of a choice or a multi as they are written, the right ones first."""
        if self.kind not in (Format.CHOICE, Format.MULTI):
            return ()
        also = self.also if self.kind is Format.MULTI else ()
        return (self.answer, *also, *(each.answer for each in self.wrong))

    @property
    def marking(self) -> tuple[object, ...]:
        """All that decides which answers are right."""
        keys = (self.answer, self.also, self.let, self.exact, self.decimals, self.tolerance)
        return (*keys, self.kind, self.data, self.ordered, self.calls)

    @property
    def is_reversible(self) -> bool:
        """Whether it is a plain card with two sides, and no gap to fill."""
        has_gap = "[…]" in self.prompt or "___" in self.prompt
        return self.kind in (Format.TEXT, Format.RECALL) and not (self.draw or self.let or has_gap)

    def reversed(self) -> "Item":
        """Return the card that shows this one's answer and asks for its question."""
        is_short = len(self.prompt.split()) <= MAX_TYPED_WORDS and "\n" not in self.prompt
        is_typed = is_short and not (self.pictures or self.prompt.endswith("?"))
        return Item.model_construct(
            id=self.id + REVERSE_SUFFIX,
            kind=Format.TEXT if is_typed else Format.RECALL,
            prompt=self.answer,
            answer=self.prompt,
            solution=self.solution,
            pictures=self.answer_pictures,
            answer_pictures=self.pictures,
            audio=self.answer_audio,
            answer_audio=self.audio,
            tags=self.tags,
            note=self.note or self.id,
        )

    @model_validator(mode="after")
    def _check_required_fields(self) -> Self:
        if self.kind is Format.CHOICE and not 1 <= len(self.wrong) < MAX_OPTIONS:
            raise ValueError(f"a choice needs 1 to {MAX_OPTIONS - 1} `wrong` options")
        if (
            self.kind is Format.MULTI
            and not 2 <= 1 + len(self.also) + len(self.wrong) <= MAX_OPTIONS
        ):
            raise ValueError(f"a multi needs 2 to {MAX_OPTIONS} options: `answer`, `also`, `wrong`")
        if self.options and sorted(self.options) != sorted(self.listed_options):
            raise ValueError("`options` must list each right and wrong option once")
        if self.steps and self.kind is not Format.NUMBER:
            raise ValueError("only a number can have `steps`")
        if self.kind is Format.FREE and not self.rubric:
            raise ValueError("a free response needs a `rubric`")
        if self.kind is Format.SQL and (not self.tables or len(self.data) < 2):
            raise ValueError("an sql question needs `tables` and at least two `data` scripts")
        if self.kind is Format.PYTHON and not self.calls:
            raise ValueError("a python question needs `calls`")
        return self


class Concept(Part):
    """One topic. A lesson teaches one, and mastery is tracked for each."""

    id: Slug
    title: Line
    keywords: tuple[Line, ...] = ()
    goal: str = ""
    requires: tuple[Slug, ...] = ()
    explanations: tuple[Explanation, ...] = ()
    chart: Chart | None = None
    example: Example | None = None
    misconceptions: tuple[Misconception, ...] = ()
    questions: tuple[Item, ...] = Field(min_length=1)


class _Items(Mapping[str, tuple[Concept, Item]]):
    """A course's questions, which makes the reverse of a card when asked for its id."""

    def __init__(self, listed: dict[str, tuple[Concept, Item]]) -> None:
        self._listed = listed

    def __getitem__(self, key: str) -> tuple[Concept, Item]:
        if found := self._listed.get(key):
            return found
        concept, item = self._listed[key.removesuffix(REVERSE_SUFFIX)]
        if not item.is_reversible:
            raise KeyError(key)
        return concept, item.reversed()

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    def values(self) -> ValuesView[tuple[Concept, Item]]:
        return self._listed.values()


class Passage(Part):
    """One paragraph or list from a learner's notes."""

    place: str
    """Its heading path, "page 3" or "slide 2: Title"."""
    text: Prose


class Course(Part):
    """Concepts in teaching order. A course of notes has none until a drafted card is kept."""

    name: Slug
    title: Line
    keywords: tuple[Line, ...] = ()
    description: str = ""
    deck: bool = False
    """Whether it is a flashcard deck, with a daily quota of new cards and no lessons."""
    language: str = Field(default="", max_length=40)
    """The language that a deck teaches, if it does. Spelling then counts in its answers."""
    concepts: tuple[Concept, ...]
    passages: tuple[Passage, ...] = ()
    """The notes that it was made from, in their order."""
    drafts: tuple[Item, ...] = ()
    """Cards drafted from the notes, which its owner has yet to keep or drop."""
    drafted: tuple[str, ...] = ()
    """A hash of every draft that the notes gave, so that none is offered twice."""

    @model_validator(mode="after")
    def _check_not_empty(self) -> Self:
        if not self.concepts and not (self.deck and self.passages):
            raise ValueError("`concepts` needs at least one, except in a deck with `passages`")
        return self

    @cached_property
    def by_id(self) -> Mapping[str, Concept]:
        return {concept.id: concept for concept in self.concepts}

    @cached_property
    def items(self) -> Mapping[str, tuple[Concept, Item]]:
        """Every question by id. A card's reverse can be looked up too, but is not listed."""
        return _Items({item.id: (c, item) for c in self.concepts for item in c.questions})

    def card_answered_by(self, text: str) -> Item | None:
        """Return the question that has this answer, if only one has."""
        return self._by_unique_answer.get(text.casefold().strip(" .!"))

    @cached_property
    def _by_unique_answer(self) -> Mapping[str, Item]:
        keys = [(item.answer.casefold().strip(" .!"), item) for _, item in self.items.values()]
        counts = Counter(key for key, _ in keys)
        return {key: item for key, item in keys if key and counts[key] == 1}

    @cached_property
    def drafts_by_id(self) -> Mapping[str, Item]:
        return {draft.id: draft for draft in self.drafts}

    @cached_property
    def misconceptions(self) -> Mapping[str, Misconception]:
        return {each.id: each for concept in self.concepts for each in concept.misconceptions}


def same_question(first: str, second: str) -> bool:
    """Tell whether two prompts differ in no more than case, spacing and their last mark."""
    one, other = ("".join(each.casefold().split()).rstrip("?.:") for each in (first, second))
    return one == other


def pictures_in(course: Course) -> set[str]:
    """Return the keys of all the pictures and sounds that a course has."""
    items = (item for concept in course.concepts for item in concept.questions)
    return {
        key
        for item in items
        for key in (*item.pictures, *item.answer_pictures, *item.audio, *item.answer_audio)
    }
