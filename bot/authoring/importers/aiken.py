"""Moodle's Aiken format: a question, lettered options, and `ANSWER: B`."""

import re
from dataclasses import dataclass, field, replace

from bot.authoring.importers import limits
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.card import Card
from bot.authoring.importers.deck import CardError, Deck
from bot.authoring.importers.options import choice_card
from bot.authoring.importers.sides import SideRenderer
from bot.authoring.importers.upload import Upload

_OPTION = re.compile(r"(?:[-*] )?\(?([A-Za-z])[.)]\s*(.*)")
_NUMBER = re.compile(r"(?:Q(?:uestion)? ?)?\d{1,5}[.):](?: +|$)")
_EXPLANATION = re.compile(r"(?:EXPLANATION|FEEDBACK)\s?:\s*(.*)", re.IGNORECASE)
_KEY = re.compile(r"ANSWER\s?:\s*(.*)", re.IGNORECASE)
_LETTERS = re.compile(r"([A-Z](?: ?, ?[A-Z])*)(?:[.)].*)?", re.IGNORECASE)


@dataclass
class _Draft:
    line: int
    question: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""
    numbered: bool = False

    def is_next_option(self, letter: str) -> bool:
        """Check that the letter is next in order, so that "E. coli is…" can be a question."""
        return ord(letter.upper()) - ord("A") == len(self.options)


def recognises(upload: Upload) -> bool:
    if upload.has_suffix("aiken"):
        return True
    drafts = _drafts(upload.text[:50_000])
    complete = sum(bool(draft.key and len(draft.options) > 1) for draft in drafts)
    return bool(complete) and 4 * complete >= len(drafts)


def read(upload: Upload) -> Deck:
    limits.check(upload.text.count("\n"), limits.ROWS, "lines")
    builder = DeckBuilder(upload)
    sides = SideRenderer(builder.media)
    for draft in upload.with_progress(_drafts(upload.text)):
        with builder.skip_on_error(where := f"line {draft.line}"):
            builder.add(where, _card(draft, sides))
    return builder.build("Aiken")


def _drafts(text: str) -> list[_Draft]:
    drafts: list[_Draft] = []
    after_blank = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        draft = drafts[-1] if drafts and drafts[-1].key is None else None
        option, numbered = _OPTION.fullmatch(line), _NUMBER.match(line)
        # Where questions are numbered, a blank line does not end one.
        continued = not after_blank or (draft and draft.numbered and not numbered)
        if not line:
            pass
        elif drafts and not draft and (explanation := _EXPLANATION.fullmatch(line)):
            drafts[-1].explanation = explanation[1]
        elif draft and (key := _KEY.fullmatch(line)):
            draft.key = key[1]
        elif draft and option and draft.is_next_option(option[1]):
            draft.options.append(option[2])
        elif draft and continued and not draft.options:
            draft.question.append(line)
        else:
            question = line[numbered.end() :] if numbered else line
            drafts.append(_Draft(number, [question], numbered=bool(numbered)))
        after_blank = not line
    return drafts


def _card(draft: _Draft, sides: SideRenderer) -> Card:
    if len(draft.options) < 2:
        raise CardError("a question needs at least two options, lettered from A")
    if draft.key is None:
        raise CardError("it has no ANSWER line after its options")
    letters = _LETTERS.fullmatch(draft.key)
    right = [ord(a) - ord("A") for a in re.findall("[A-Z]", letters[1].upper())] if letters else []
    if not right or max(right) >= len(draft.options):
        raise CardError("its ANSWER is not the letter of an option")
    options = [sides.plain(option) for option in draft.options]
    card = choice_card(sides.plain("\n".join(draft.question)), options, right)
    return replace(card, solution=sides.plain(draft.explanation))
