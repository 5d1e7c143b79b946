"""Deciding, after the reply has gone, whether a learner's words held anything durable.

The model only points. What is kept is the learner's own words, so it can never be a guess.
"""

import asyncio
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from uuid import uuid4

from bot.chat.text import clip, plain_words
from bot.learner.facts import Fact, FactKind
from bot.llm.model import Model, ModelError
from bot.llm.tasks import REMEMBER, Noticed
from bot.memory.allowance import Allowance
from bot.memory.memory import Memory
from bot.store.remarks import Said
from bot.store.store import Store
from bot.teaching.preferences import SLOTS

BATCH = 20
MAX_QUOTE = 300
_STATED = (FactKind.GOAL, FactKind.PREFERENCE, FactKind.NOTE, FactKind.MISCONCEPTION)
_KINDS = {
    "goal": (FactKind.GOAL, "Your goal: {}"),
    "note": (FactKind.NOTE, "{}"),
    "misconception": (FactKind.MISCONCEPTION, "You said: “{}”"),
    "worked": (FactKind.PREFERENCE, "What helped: “{}”"),
}
# A quotation supports a claim only if it at least touches the subject.
_ABOUT_THEM = r"\b(i|im|ive|my|me|we|our)\b"
_SUPPORT = {
    "goal": r"goal|want|need|aim|hop|plan|pass|exam|test|interview|prepar|study|working|trying",
    "note": _ABOUT_THEM,
    "misconception": r"thought|think|believ|assum|confus|mix|always|never|sure",
    "worked": r"help|click|sense|clear|work|get it|got it|underst",
    "examples": r"example|concrete|demonstrat",
    "theory": r"theor|concept|principle|idea",
    "pictures": r"picture|visual|diagram|chart|graph|draw",
    "questions": r"question|quiz|test|practi|problem|try",
    "shorter": r"short|brief|concise|long|less|quick|wordy|wall",
    "longer": r"long|detail|more|thorough|short",
    "simpler": r"simpl|eas|plain|basic|jargon|hard|complicated|five",
    "deeper": r"deep|depth|formal|rigo|advanced|proof|hard|eas",
}


class Judge:
    """Works through the queue of remarks, away from anybody's turn."""

    def __init__(self, store: Store, memory: Memory, model: Model, most: int) -> None:
        """Keep nothing more from a learner's talk once the `most` things they said are held."""
        self._store, self._memory, self._model, self._most = store, memory, model, most
        self._judging = asyncio.Lock()

    async def catch_up(self) -> None:
        """Judge what is waiting. While calls are paused, it goes on waiting."""
        async with self._judging:
            while self._model.available and (queue := await self._store.remarks.waiting(BATCH)):
                queue.sort(key=lambda entry: entry[1])
                by_learner = [list(each) for _, each in groupby(queue, key=lambda entry: entry[1])]
                await asyncio.gather(*map(self._judge_in_order, by_learner))

    async def _judge_in_order(self, queue: list[tuple[int, str, Said]]) -> None:
        for number, learner, said in queue:
            held = await self._store.facts.held(learner, _STATED)
            near = await self._memory.search(learner, said.text, _STATED, 4, said.at)
            notes = [fact for fact in held if fact.kind is FactKind.NOTE]
            known = list(dict.fromkeys([*near, *notes[:2]]))
            given = {
                "known": {str(n): clip(fact.text, 120) for n, fact in enumerate(known, 1)},
                "message": said.text,
            }
            allowance = Allowance(self._model, self._store.usage, learner, said.at.date())
            try:
                noticed = (await allowance.ask(REMEMBER, given)).facts
            except ModelError:
                if not self._model.available:
                    return
                noticed = []
            slots = {fact.slot or "" for fact in held}
            full = sum(slot.startswith("said:") for slot in slots) >= self._most
            kept = [
                fact
                for fact in _kept(noticed, said, known, held)
                if not full or fact.slot in slots or not (fact.slot or "").startswith("said:")
            ]
            await self._store.remarks.judged(number, learner, kept)


def _kept(
    noticed: Sequence[Noticed], said: Said, known: Sequence[Fact], held: Sequence[Fact]
) -> Iterator[Fact]:
    seen = [(fact.kind, plain_words(fact.text)) for fact in held]
    for each in noticed:
        fact = _fact(each, said, known) if _is_supported(each, said.text) else None
        if fact is None:
            continue
        words = plain_words(fact.text)
        if not any(kind is fact.kind and words in text for kind, text in seen):
            seen.append((fact.kind, words))
            yield fact


def _is_supported(noticed: Noticed, message: str) -> bool:
    quote = plain_words(noticed.quote)
    sentences = re.findall(r"[^.!?\n]+[.!?]*", message)
    # A question states nothing, though it may ask for a way of being taught.
    asks_only = noticed.kind in _KINDS and all(
        sentence.endswith("?")
        for sentence in sentences
        if set(plain_words(sentence).split()) & set(quote.split())
    )
    return (
        len(quote.split()) >= 2
        and len(noticed.quote) <= MAX_QUOTE
        and f" {quote} " in f" {plain_words(message)} "
        and re.search(_SUPPORT[noticed.kind], plain_words(message)) is not None
        and not asks_only
    )


def _fact(noticed: Noticed, said: Said, known: Sequence[Fact]) -> Fact | None:
    name, why, value = uuid4().hex, "you told me", ""
    if noticed.kind in _KINDS:
        kind, form = _KINDS[noticed.kind]
        text, slot = form.format(noticed.quote), "goal" if kind is FactKind.GOAL else f"said:{name}"
        old = known[noticed.replaces - 1] if 1 <= noticed.replaces <= len(known) else None
        # Only words replace words: what answers showed, or a named slot, is not the model's to end.
        if old and old.kind is kind and (old.slot or "").startswith("said:"):
            slot, why = old.slot or slot, f"you told me, in place of “{clip(old.text, 80)}”"
    else:
        slot = next(slot for slot, values in SLOTS.items() if noticed.kind in values)
        kind, value = FactKind.PREFERENCE, noticed.kind
        text, why = f"Prefers {SLOTS[slot][value]}.", f"you said “{clip(noticed.quote, 80)}”"
    if noticed.today_only:
        kind, slot = FactKind.PASSING, f"passing:{slot}"
    return Fact(
        id=name,
        kind=kind,
        text=text,
        why=why,
        at=said.at,
        platform=said.platform,
        slot=slot,
        value=value,
        course=said.course,
        run=said.run,
    )
