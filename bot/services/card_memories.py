"""What is remembered about single cards: the learner's own notes on them, and mix-ups."""

from dataclasses import dataclass

from bot.chat.text import label_key
from bot.course.model import Course, Item
from bot.learner.evidence import Answer
from bot.learner.facts import Fact, FactKind
from bot.memory import statements
from bot.services.memories import TooManyNotesError
from bot.services.unit_of_work import UnitOfWork

CLOSE_CARD = 0.45
"""How like a missed card another's note must be. Chosen on benchmarks/learners/development.yaml."""


@dataclass(frozen=True)
class MixUp:
    """A missed card, and the one that the learner confuses it with."""

    missed: Item
    other: Item
    times: int
    just_now: bool


@dataclass(frozen=True)
class CardMemories:
    """What to show after a miss."""

    note: Fact | None = None
    """On this card, or else on one close to it."""
    mix_up: MixUp | None = None


async def add_mnemonic(work: UnitOfWork, course: str, item: Item, text: str) -> None:
    """Attach a note to a card, in place of any that it has."""
    note = statements.mnemonic(course, item, text)
    kept = await work.store.facts.current(work.learner.id, [FactKind.MNEMONIC])
    if sum(each.slot != note.slot for each in kept) >= work.settings.limits.memories:
        raise TooManyNotesError
    work.remember(note, course)


async def after_miss(work: UnitOfWork, course: Course, answer: Answer) -> CardMemories:
    """Remember a mix-up if the answer shows one, and return what is known about the card."""
    if answer.item not in course.items:
        return CardMemories()
    facts = await work.store.facts.current(work.learner.id, [FactKind.MNEMONIC, FactKind.MIX_UP])
    notes = [fact for fact in facts if fact.kind is FactKind.MNEMONIC]
    own = next((f for f in notes if (f.course, f.item) == (answer.course, answer.item)), None)
    if notes and not own:
        card, kinds = f"{answer.shown} → {answer.key}", [FactKind.MNEMONIC]
        close = await work.deps.memory.similar(work.learner.id, card, kinds, 1, CLOSE_CARD)
        own = next(iter(close), None)
    known = [f for f in facts if f.kind is FactKind.MIX_UP and f.course == answer.course]
    return CardMemories(own, _mix_up(work, course, answer, known) if course.deck else None)


async def withdraw_mix_up(work: UnitOfWork, answer: Answer) -> None:
    """Forget a mix-up that rests only on an answer which no longer counts as wrong."""
    facts = await work.store.facts.current(work.learner.id, [FactKind.MIX_UP])
    work.changes.dropped_facts += [fact for fact in facts if fact.evidence == (answer.id,)]


def _mix_up(work: UnitOfWork, course: Course, answer: Answer, known: list[Fact]) -> MixUp | None:
    missed = course.items[answer.item][1]
    other = course.card_answered_by(answer.said)
    if other and label_key(other.answer) != label_key(missed.answer):
        statement = statements.mix_up(answer.course, missed, other)
        before = next((fact.evidence for fact in known if fact.slot == statement.slot), ())
        work.remember(statement, answer.course, answer.run, [*before, answer.id])
        return MixUp(missed, other, len(before) + 1, just_now=True)
    for fact in known:
        others = {fact.item or "", fact.value} - {missed.id}
        if len(others) == 1 and (found := course.items.get(others.pop())):
            return MixUp(missed, found[1], len(fact.evidence), just_now=False)
    return None
