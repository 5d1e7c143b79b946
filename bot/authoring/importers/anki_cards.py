"""A note and a template made into a question, its answer, and what follows the answer."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from bot.authoring.importers import cloze
from bot.authoring.importers.anki_collection import NoteType
from bot.authoring.importers.anki_templates import Slot, chosen, filled, is_filled, parse, value_of
from bot.authoring.importers.card import UNPLAYABLE, Card, Side, joined
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.headings import Role, role_of
from bot.authoring.importers.markup import Page
from bot.authoring.importers.options import as_choice
from bot.authoring.importers.sides import Show

Parts = tuple[str | Slot, ...]

_OF_THE_CARD = {"FrontSide", "Tags", "Type", "Deck", "Subdeck", "Card", "CardFlag", "CardID"}
_DIVIDER = re.compile(r"<hr id=[\"']?answer[\"']? ?/?>", re.IGNORECASE)
_ASIDES = (Role.EXTRA, Role.RECORD, Role.HINT, Role.TOPIC)
_parsed = lru_cache(maxsize=256)(parse)
_role = lru_cache(maxsize=1024)(role_of)


def card_of(kind: NoteType, fields: Mapping[str, str], ordinal: int, show: Show) -> Card:
    """Make the card that Anki would show for this note and position."""
    if "Question Mask" in fields or any("::image-occlusion:" in each for each in fields.values()):
        raise CardError(cloze.OCCLUDED)
    gapped = len(kind.tmpls) == 1 and "cloze:" in kind.tmpls[0].qfmt
    if not gapped and not 0 <= ordinal < len(kind.tmpls):
        raise CardError("its template is missing")
    if card := _ticked(fields, show):
        return card
    template = kind.tmpls[0 if gapped else ordinal]
    fields = {**fields, f"c{ordinal + 1}": "1", "Card": template.name}
    front = _asked_once(tuple(chosen(_parsed(template.qfmt), fields)))
    back = tuple(chosen(_parsed(template.afmt), fields))
    faces = _Faces(front, back, fields, ordinal + 1, show)
    card = faces.card()
    if card.answer or card.answer.lost:
        return card
    # The back may be hidden until a script shows it, or be written by one.
    asked = {slot.name for slot in faces.asked} | _OF_THE_CARD | {next(iter(fields))}
    named = (name for name in fields if name not in asked and f"{name}}}}}" in template.afmt)
    return replace(card, answer=joined(*(show(fields[name]) for name in named)))


@lru_cache(maxsize=1024)
def _asked_once(parts: Parts) -> Parts:
    """Leave out tags, and the spare copy of a cloze that some templates hide with a style."""
    front = tuple(p for p in parts if not (isinstance(p, Slot) and p.name == "Tags"))
    gapped = [slot for slot in _seen(front) if slot.is_gapped and not _is_withheld(slot)]
    spare = set(gapped) - set({slot.name: slot for slot in gapped}.values())
    return tuple(part for part in front if part not in spare)


class _Faces:
    def __init__(
        self, front: Parts, back: Parts, fields: Mapping[str, str], gap: int, show: Show
    ) -> None:
        self.front, self.back, self.fields, self.gap, self.show = front, back, fields, gap, show
        self.asked = [slot for slot in _seen(front) if not _is_withheld(slot)]
        told = {self.value(slot) for slot in self.asked}
        others = [
            slot
            for slot in _seen(back)
            if slot.name not in _OF_THE_CARD
            and not (slot.is_gapped or slot.is_spoken)
            and is_filled(self.value(slot))
            and slot not in self.asked
        ]
        # A field that repeats the front is the answer only if nothing else is: taxi is "taxi".
        self.news = [slot for slot in others if self.value(slot) not in told] or others

    def value(self, slot: Slot) -> str:
        return value_of(slot, self.fields, self.gap)

    def card(self) -> Card:
        slots = [part for part in self.front if isinstance(part, Slot)]
        question = self.show(filled(self.front, lambda s: "" if _is_withheld(s) else self.value(s)))
        own = [slot for slot in self.asked if slot.name not in _OF_THE_CARD]
        if not any(is_filled(self.value(slot)) for slot in own):
            question = self._without_fields(slots)
        elif question.lost and not any(self.show(self.value(slot)) for slot in own):
            # A template's "Who is this?" is no question once its sound or picture is gone.
            question = question if question.pictures else Side(lost=question.lost)
        hint = joined(*(self.show(self.value(slot)) for slot in slots if "hint" in slot.filters))
        answer, rest = self._answer(slots)
        return Card(question, answer, hint=hint.text, solution=rest)

    def _without_fields(self, slots: Sequence[Slot]) -> Side:
        """Stand in for a front that is only spoken, or is written by a script."""
        if gapped := next((slot for slot in slots if slot.is_gapped and not slot.is_spoken), None):
            return self.show(self.value(gapped))
        if any(slot.is_spoken for slot in slots):
            return Side(lost=(UNPLAYABLE,))
        scripted = not any(slot.name in self.fields for slot in _seen(self.front))
        unconditional = any(isinstance(part, str) and part.strip() for part in self.front)
        first = next(iter(self.fields), "")
        if not (scripted and unconditional):
            return Side()
        self.news = [slot for slot in self.news if slot.name != first]
        return self.show(self.fields.get(first, ""))

    def _answer(self, slots: Sequence[Slot]) -> tuple[Side, Side]:
        if gapped := dict.fromkeys(slot.name for slot in slots if slot.is_gapped):
            sentences = [cloze.parse(self.fields.get(name, "")) for name in gapped]
            hidden = joined(*(cloze.hidden(each, self.gap, self.show) for each in sentences))
            return hidden, self._back(self.news)
        typed = [slot.name for slot in slots if "type" in slot.filters]
        named = [s.name for s in self.news if _role(s.name) in (Role.KEY, Role.ANSWER)]
        main = {s.name for s in self.news if _role(s.name) not in _ASIDES}
        keys = typed or named or (list(main) if len(main) == 1 else [])
        if keys and (answer := self._alone(keys[0])):
            return answer, self._back([slot for slot in self.news if slot.name != keys[0]])
        return self._back(self.news), Side()

    def _alone(self, name: str) -> Side:
        slot = next((slot for slot in self.news if slot.name == name), Slot(name))
        if slot in _in_pictures(self.back):
            return Side()
        return self.show(self.value(slot))

    def _back(self, slots: Sequence[Slot]) -> Side:
        """Show the back with these fields alone, and without what it repeats from the front."""
        if not slots:
            return Side()
        source = filled(self.back, lambda slot: self.value(slot) if slot in slots else "")
        above, *below = _DIVIDER.split(source, maxsplit=1)
        if below and not any(self.value(slot) in above for slot in slots):
            source = below[0]
        side = self.show(source)
        repeated = _fixed_lines(self.front)
        lines = (line for line in side.text.split("\n") if line not in repeated)
        return replace(side, text="\n".join(lines).strip())


def _is_withheld(slot: Slot) -> bool:
    return slot.is_spoken or "type" in slot.filters or "hint" in slot.filters


def _marked(parts: Parts) -> Page:
    return Page("".join(p if isinstance(p, str) else f"⟦{at}⟧" for at, p in enumerate(parts)))


def _slots_in(parts: Parts, shown: str) -> tuple[Slot, ...]:
    return tuple(p for at, p in enumerate(parts) if isinstance(p, Slot) and f"⟦{at}⟧" in shown)


@lru_cache(maxsize=1024)
def _seen(parts: Parts) -> tuple[Slot, ...]:
    """Return the slots that are not hidden by the HTML round them."""
    page = _marked(parts)
    return _slots_in(parts, page.text + "".join(page.images))


@lru_cache(maxsize=1024)
def _in_pictures(parts: Parts) -> tuple[Slot, ...]:
    return _slots_in(parts, "".join(_marked(parts).images))


@lru_cache(maxsize=1024)
def _fixed_lines(parts: Parts) -> frozenset[str]:
    return frozenset(Page(filled(parts, lambda _: "")).text.split("\n")) - {""}


def _ticked(fields: Mapping[str, str], show: Show) -> Card | None:
    """Read the multiple-choice add-on's notes, whose cards are otherwise drawn by a script."""
    if not {"Question", "Q_1", "Q_2", "Answers"} <= fields.keys():
        return None
    ticks = Page(fields["Answers"]).text.split()
    options = [show(fields.get(f"Q_{n}", "")) for n in range(1, len(ticks) + 1)]
    right = [at for at, tick in enumerate(ticks) if tick == "1"]
    extras = (show(value) for name, value in fields.items() if name.startswith(("Extra", "Source")))
    return replace(as_choice(show(fields["Question"]), options, right), solution=joined(*extras))
