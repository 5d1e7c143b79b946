"""Makes a new version of a course of notes: from a decision on its drafts, or a re-sent file."""

from collections.abc import Collection, Iterable

from bot.authoring import revising
from bot.authoring.importers.builder import plain_card
from bot.authoring.importers.deck import CardError, UnreadableError
from bot.authoring.importers.names import fingerprint
from bot.chat.text import plain_words
from bot.course.base import validated_copy
from bot.course.model import Course, Item

MIN_OVERLAP = 0.2


def draft_hash(draft: Item) -> str:
    return fingerprint(plain_words(f"{draft.id} {draft.prompt} {draft.answer}"))


def with_decisions(course: Course, keep: Collection[str], drop: Collection[str]) -> Course:
    """Make cards of some drafts and delete others. A kept one replaces a card with its id."""
    waiting = tuple(each for each in course.drafts if each.id not in keep and each.id not in drop)
    kept = [each for each in course.drafts if each.id in keep]
    return revising.with_items(validated_copy(course, drafts=waiting), kept)


def with_edited_draft(course: Course, key: str, side: str, text: str) -> Course:
    """Replace a draft's `prompt` or `answer`."""
    old = course.drafts_by_id[key]
    try:
        new = plain_card(key, *((text, old.answer) if side == "prompt" else (old.prompt, text)))
    except CardError as error:
        raise UnreadableError(f"That doesn't fit: {error}.") from None
    kind = old.kind if side == "prompt" else new.kind
    new = validated_copy(new, kind=kind, passage=old.passage, place=old.place)
    return validated_copy(
        course, drafts=tuple(new if each is old else each for each in course.drafts)
    )


def with_new_notes(old: Course, new: Course) -> Course:
    """Replace a course's notes. Its cards stay, and only new or changed drafts are offered."""
    decided = set(old.drafted)
    drafts, cards = [], []
    for draft in new.drafts if old.deck else ():
        source = {"passage": draft.passage, "place": draft.place}
        if draft_hash(draft) not in decided:
            drafts.append(draft)
        elif waiting := old.drafts_by_id.get(draft.id):
            drafts.append(validated_copy(waiting, **source))
        elif draft.id in old.items:
            cards.append(validated_copy(old.items[draft.id][1], **source))
    course = validated_copy(old, passages=new.passages, drafts=tuple(drafts), drafted=new.drafted)
    return revising.with_items(course, cards)


def closest_notes(new: Course, others: Iterable[Course]) -> Course | None:
    """Return the course whose notes these are a new version of, going by shared phrases."""
    phrases = _phrases(new)

    def overlap(other: Course) -> float:
        theirs = _phrases(other)
        return len(phrases & theirs) / max(min(len(phrases), len(theirs)), 1)

    best, course = max(((overlap(c), c) for c in others), key=lambda e: e[0], default=(0, None))
    return course if best >= MIN_OVERLAP else None


def _phrases(course: Course) -> set[int]:
    """Hash every run of three words."""
    found: set[int] = set()
    for passage in course.passages:
        words = plain_words(passage.text).split()
        found.update(hash(tuple(words[at : at + 3])) for at in range(max(len(words) - 2, 1)))
    return found
