"""Tracks printed messages. A terminal cannot edit them, so an edit prints only what is new."""

import re
from dataclasses import replace
from itertools import zip_longest

from adapters.terminal.menu import QUESTIONS, Menu, takes_numbers
from bot.chat.messages import Block, Kind, Message

_PARAGRAPH = re.compile(r"(?:```.*?```|(?!\n\n).)+", re.DOTALL)


class Scrollback:
    """The current state of this run's messages, and which of them have active buttons."""

    def __init__(self) -> None:
        self._messages: dict[str, tuple[Block, ...]] = {}
        self._had_buttons: set[str] = set()
        self._active: list[str] = []
        self._arrived: list[str] = []
        self._deferred: list[Block] = []
        self._replied = False

    def add(self, message: Message) -> list[Block]:
        """Record a message, and return the blocks to print for it."""
        key, blocks = message.replaces or message.key, message.blocks
        before = self._messages.get(key)
        self._messages[key] = blocks
        pairs = zip_longest(blocks, (before or ())[: len(blocks)])
        new_blocks = [added for block, old in pairs if (added := _new_content(block, old))]
        if message.replaces and (before is None or self._only_echoes_answer(key)):
            self._deferred += new_blocks
            if before is None:
                del self._messages[key]
            return []
        if any(message.buttons):
            self._had_buttons.add(key)
            self._arrived += [key] if new_blocks and key not in self._arrived else []
        self._replied |= bool(new_blocks)
        return new_blocks

    def end_turn(self) -> list[Block]:
        """Activate the turn's buttons. Return its deferred edits if it printed nothing else."""
        deferred = [] if self._replied else self._deferred
        self._active = self._arrived or self._active
        self._arrived, self._deferred, self._replied = [], [], False
        return deferred

    def clear_buttons(self) -> None:
        self._active = []

    @property
    def question(self) -> Block | None:
        """The latest question that is still open."""
        blocks = (block for each in reversed(self._messages.values()) for block in each)
        return next((b for b in blocks if b.kind in QUESTIONS and b.buttons), None)

    @property
    def menu(self) -> Menu:
        blocks = [block for key in reversed(self._active) for block in self._messages[key]]
        question = self.question
        return Menu.of(blocks, numeric_answer=question is not None and takes_numbers(question))

    def _only_echoes_answer(self, key: str) -> bool:
        """Detect an edit like "You answered: 4", which only repeats what the learner typed."""
        return key in self._had_buttons and all(
            block.kind in (*QUESTIONS, Kind.NOTICE) and not (block.buttons or block.files)
            for block in self._messages[key]
        )


def _new_content(block: Block, old: Block | None) -> Block | None:
    if old is None:
        return block
    why = "" if block.why == old.why else block.why
    if (block.title and block.title != old.title) or block.figure != old.figure:
        return replace(block, why=why)
    known = _paragraphs(old.text)
    text = "\n\n".join(each for each in _paragraphs(block.text) if each not in known)
    files = tuple(file for file in block.files if file not in old.files)
    return Block(block.kind, text, why=why, files=files) if text or why or files else None


def _paragraphs(text: str) -> list[str]:
    return [found.strip("\n") for found in _PARAGRAPH.findall(text)]
