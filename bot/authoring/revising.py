"""Makes a new version of a course from a re-imported file or an edit to one card."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from pydantic import ValidationError

from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.card import Card, Side
from bot.authoring.importers.deck import Deck, UnreadableError
from bot.authoring.importers.names import fingerprint
from bot.authoring.importers.upload import Upload
from bot.chat.emphasis import without_bold
from bot.course.base import validated_copy
from bot.course.formulas import FormulaError
from bot.course.model import DRAFT_ID_PREFIX, Concept, Course, Format, Item
from bot.course.question import build_question

ADDED_ID_PREFIX = "added-"
"""Marks cards that were added in chat. They are kept when the file is re-imported."""
NUMBER_SEPARATOR = "--"
"""Precedes the number in a duplicate course name. `slug` never produces it."""


@dataclass(frozen=True)
class Difference:
    """How many cards a new version adds, changes and removes."""

    added: int
    changed: int
    removed: int
    kept: int
    """Cards in both files, changed or not."""


def merge_update(old: Course, deck: Deck) -> tuple[Deck, Difference]:
    """Merge a re-imported deck into a course, keeping card ids so that history survives."""
    ids, new = _match_edited_cards(old, deck.course), deck.course
    if ids:
        new = _map_items(
            new, lambda item: validated_copy(item, id=ids[item.id]) if item.id in ids else item
        )
    kept = len(old.items.keys() & new.items.keys())
    added_by_hand = [
        (concept.id, item)
        for concept, item in old.items.values()
        if item.id.startswith((ADDED_ID_PREFIX, DRAFT_ID_PREFIX)) and item.id not in new.items
    ]
    new = _append_items(new, added_by_hand) if added_by_hand else new
    new = validated_copy(retitled(new, old.title), name=old.name)
    shared = old.items.keys() & new.items.keys()
    edits = sum(old.items[key][1].model_dump() != new.items[key][1].model_dump() for key in shared)
    history = {ids.get(item, item): reviews for item, reviews in deck.history.items()}
    suspended = frozenset(ids.get(item, item) for item in deck.suspended)
    due = {ids.get(item, item): day for item, day in deck.due.items()}
    return (
        replace(deck, course=new, history=history, suspended=suspended, due=due),
        Difference(len(new.items) - len(shared), edits, len(old.items) - len(shared), kept),
    )


def retitled(course: Course, title: str) -> Course:
    """Rename a course, and any concept that has the same title."""
    concepts = (
        validated_copy(c, title=title) if c.title == course.title else c for c in course.concepts
    )
    return validated_copy(course, title=title, concepts=tuple(concepts))


def with_unique_name(course: Course, others: Sequence[Course]) -> Course:
    """Add a number to a course's name if one of `others` has the same name."""
    names, titles = {each.name for each in others}, {each.title for each in others}
    if course.name not in names:
        return course
    stem = course.name[:55] + NUMBER_SEPARATOR
    number = next(n for n in count(2) if f"{stem}{n}" not in names)
    title = f"{course.title[:190]} ({number})" if course.title in titles else course.title
    return validated_copy(retitled(course, title), name=f"{stem}{number}")


def with_cards(course: Course | None, name: str, cards: Iterable[tuple[str, str]]) -> Course:
    """Append questions and their answers to a course, or to a new deck called `name`."""
    builder = DeckBuilder(Upload(name, b""))
    for question, answer in cards:
        key = ADDED_ID_PREFIX + fingerprint(question.casefold())
        builder.add("the card", Card(Side(question), Side(answer), id=key))
    added = builder.build("chat").course
    return with_items(course, added.concepts[0].questions) if course else added


def with_items(course: Course, items: Sequence[Item]) -> Course:
    """Put each item in place of the one with its id, or else at the end of the course."""
    known = {item.id: item for item in items if item.id in course.items}
    new = tuple(item for item in items if item.id not in known)
    if known:
        course = _map_items(course, lambda old: known.get(old.id, old))
    if not new:
        return course
    if not course.concepts:
        return validated_copy(
            course, concepts=(Concept(id="cards", title=course.title, questions=new),)
        )
    *earlier, last = course.concepts
    return validated_copy(
        course, concepts=(*earlier, validated_copy(last, questions=last.questions + new))
    )


def with_fix(course: Course, key: str, side: str, text: str) -> Course:
    """Replace a question's `prompt` or `answer`, keeping its id and so its history."""
    concept, item = course.items[key]
    text = without_bold(text)
    fields: dict[str, object] = {side: text}
    if side == "answer":
        # If the new answer was another option, the old answer takes its place.
        others = (
            validated_copy(w, answer=item.answer, feedback="") if w.answer == text else w
            for w in item.wrong
        )
        also = (item.answer if each == text else each for each in item.also)
        fields |= {"also": tuple(also) if item.kind is Format.MULTI else (), "wrong": tuple(others)}
        if item.options and text not in item.options:
            fields["options"] = tuple(
                text if each == item.answer else each for each in item.options
            )
        if item.kind in (Format.TEXT, Format.RECALL):
            fields["kind"] = with_cards(None, "", [("?", text)]).concepts[0].questions[0].kind
    try:
        build_question(concept, fixed := validated_copy(item, **fields), Random(0))
    except ValidationError as error:
        raise UnreadableError(f"That doesn't fit: {error.errors()[0]['msg']}.") from None
    except FormulaError as error:
        raise UnreadableError(f"That doesn't work for this question: {error}.") from None
    return _map_items(course, lambda old: fixed if old.id == key else old)


def without_card(course: Course, key: str) -> Course:
    if len(course.items) == 1 and not (course.deck and course.passages):
        raise UnreadableError("That's the last one. Remove the course instead.")
    return _map_items(course, lambda item: None if item.id == key else item)


def _match_edited_cards(old: Course, new: Course) -> dict[str, str]:
    """Map new ids to old ids where one added and one removed card share a prompt or answer."""
    gone = [item for key, (_, item) in old.items.items() if key not in new.items]
    come = [item for key, (_, item) in new.items.items() if key not in old.items]
    ids: dict[str, str] = {}
    for side in ("prompt", "answer"):
        paired = set(ids.values())
        before = _ids_by(side, (item for item in gone if item.id not in paired))
        for text, keys in _ids_by(side, (item for item in come if item.id not in ids)).items():
            if len(keys) == len(before[text]) == 1:
                ids[keys[0]] = before[text][0]
    return ids


def _ids_by(side: str, items: Iterable[Item]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for item in items:
        found[getattr(item, side).casefold()].append(item.id)
    return found


def _map_items(course: Course, change: Callable[[Item], Item | None]) -> Course:
    """Apply `change` to each question. None removes it, and emptied concepts are dropped."""
    concepts: dict[str, Concept] = {}
    for concept in course.concepts:
        if items := tuple(filter(None, map(change, concept.questions))):
            requires = tuple(name for name in concept.requires if name in concepts)
            concepts[concept.id] = validated_copy(concept, questions=items, requires=requires)
    kept = {trap.id for concept in concepts.values() for trap in concept.misconceptions}
    if orphans := tuple(t for t in course.misconceptions.values() if t.id not in kept):
        last = concepts[next(reversed(concepts))]  # Other questions may still refer to them.
        concepts[last.id] = validated_copy(last, misconceptions=last.misconceptions + orphans)
    return validated_copy(course, concepts=tuple(concepts.values()))


def _append_items(course: Course, items: Iterable[tuple[str, Item]]) -> Course:
    """Add each item to the concept named with it, or if that is gone to the last."""
    added = defaultdict[str, list[Item]](list)
    for concept, item in items:
        added[concept if concept in course.by_id else course.concepts[-1].id].append(item)
    concepts = (
        validated_copy(c, questions=(*c.questions, *added[c.id])) if c.id in added else c
        for c in course.concepts
    )
    return validated_copy(course, concepts=tuple(concepts))
