"""Extracts lasting facts from learners' messages, after the reply has been sent.

The model only selects quotes. Each is checked against the message, so it cannot invent a fact.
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
from bot.memory.budgeted_model import BudgetedModel
from bot.memory.memory import Memory
from bot.store.extraction_queue import LearnerMessage
from bot.store.store import Store
from bot.teaching.preferences import SLOTS

BATCH = 20
MAX_QUOTE = 300
_STATED_KINDS = (FactKind.GOAL, FactKind.PREFERENCE, FactKind.NOTE, FactKind.MISCONCEPTION)
_KINDS = {
    "goal": (FactKind.GOAL, "Your goal: {}"),
    "note": (FactKind.NOTE, "{}"),
    "misconception": (FactKind.MISCONCEPTION, "You said: “{}”"),
    "worked": (FactKind.PREFERENCE, "What helped: “{}”"),
}
_FIRST_PERSON = r"\b(i|im|ive|my|me|we|our)\b"
# A fact is accepted only if the message has a word related to its kind.
_REQUIRED_WORDS = {
    "goal": r"goal|want|need|aim|hop|plan|pass|exam|test|interview|prepar|study|working|trying",
    "note": _FIRST_PERSON,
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


class FactExtractor:
    """Processes the queue of learners' messages in the background."""

    def __init__(self, store: Store, memory: Memory, model: Model, max_facts: int) -> None:
        """`max_facts` limits how many quoted facts are stored for each learner."""
        self._store, self._memory, self._model, self._max_facts = store, memory, model, max_facts
        self._lock = asyncio.Lock()

    async def process_queue(self) -> None:
        """Process the queued messages. They stay queued while the model is unavailable."""
        async with self._lock:
            waiting = self._store.extraction_queue.waiting
            while self._model.available and (queue := await waiting(BATCH)):
                queue.sort(key=lambda entry: entry[1])
                by_learner = [list(each) for _, each in groupby(queue, key=lambda entry: entry[1])]
                await asyncio.gather(*map(self._process_learner, by_learner))

    async def _process_learner(self, queue: list[tuple[int, str, LearnerMessage]]) -> None:
        for number, learner, message in queue:
            stored = await self._store.facts.current(learner, _STATED_KINDS)
            similar = await self._memory.search(learner, message.text, _STATED_KINDS, 4, message.at)
            notes = [fact for fact in stored if fact.kind is FactKind.NOTE]
            known = list(dict.fromkeys([*similar, *notes[:2]]))
            inputs = {
                "known": {str(n): clip(fact.text, 120) for n, fact in enumerate(known, 1)},
                "message": message.text,
            }
            model = BudgetedModel(self._model, self._store.usage, learner, message.at.date())
            try:
                candidates = (await model.ask(REMEMBER, inputs)).facts
            except ModelError:
                if not self._model.available:
                    return
                candidates = []
            slots = {fact.slot or "" for fact in stored}
            full = sum(slot.startswith("said:") for slot in slots) >= self._max_facts
            facts = [
                fact
                for fact in _new_facts(candidates, message, known, stored)
                if not full or fact.slot in slots or not (fact.slot or "").startswith("said:")
            ]
            await self._store.extraction_queue.complete(number, learner, facts)


def _new_facts(
    candidates: Sequence[Noticed],
    message: LearnerMessage,
    known: Sequence[Fact],
    stored: Sequence[Fact],
) -> Iterator[Fact]:
    seen = [(fact.kind, plain_words(fact.text)) for fact in stored]
    for found in candidates:
        fact = _build_fact(found, message, known) if _is_supported(found, message.text) else None
        if fact is None:
            continue
        words = plain_words(fact.text)
        if not any(kind is fact.kind and words in text for kind, text in seen):
            seen.append((fact.kind, words))
            yield fact


def _is_supported(found: Noticed, message: str) -> bool:
    quote = plain_words(found.quote)
    sentences = re.findall(r"[^.!?\n]+[.!?]*", message)
    # A question states no fact, but it may express a teaching preference.
    only_questions = found.kind in _KINDS and all(
        sentence.endswith("?")
        for sentence in sentences
        if set(plain_words(sentence).split()) & set(quote.split())
    )
    return (
        len(quote.split()) >= 2
        and len(found.quote) <= MAX_QUOTE
        and f" {quote} " in f" {plain_words(message)} "
        and re.search(_REQUIRED_WORDS[found.kind], plain_words(message)) is not None
        and not only_questions
    )


def _build_fact(found: Noticed, message: LearnerMessage, known: Sequence[Fact]) -> Fact | None:
    fact_id, why, value = uuid4().hex, "you told me", ""
    if found.kind in _KINDS:
        kind, form = _KINDS[found.kind]
        text = form.format(found.quote)
        slot = "goal" if kind is FactKind.GOAL else f"said:{fact_id}"
        old = known[found.replaces - 1] if 1 <= found.replaces <= len(known) else None
        # The model may replace only quoted facts, not ones from answers or in a named slot.
        if old and old.kind is kind and (old.slot or "").startswith("said:"):
            slot, why = old.slot or slot, f"you told me, in place of “{clip(old.text, 80)}”"
    else:
        slot = next(slot for slot, values in SLOTS.items() if found.kind in values)
        kind, value = FactKind.PREFERENCE, found.kind
        text, why = f"Prefers {SLOTS[slot][value]}.", f"you said “{clip(found.quote, 80)}”"
    if found.today_only:
        kind, slot = FactKind.PASSING, f"passing:{slot}"
    return Fact(
        id=fact_id,
        kind=kind,
        text=text,
        why=why,
        at=message.at,
        platform=message.platform,
        slot=slot,
        value=value,
        course=message.course,
        run=message.run,
    )
