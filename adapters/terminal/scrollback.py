"""What has been shown. A terminal cannot go back and edit, so an edit becomes what it adds."""

import re
from dataclasses import replace
from itertools import zip_longest

from adapters.terminal.menu import QUESTIONS, Menu, takes_numbers
from bot.chat.messages import Block, Kind, Message

_PARAGRAPH = re.compile(r"(?:```.*?```|(?!\n\n).)+", re.DOTALL)


class Scrollback:
    """This run's messages as they now stand, and which of them have their buttons on offer."""

    def __init__(self) -> None:
        self._messages: dict[str, tuple[Block, ...]] = {}
        self._had_buttons: set[str] = set()
        self._offered: list[str] = []
        self._arrived: list[str] = []
        self._asides: list[Block] = []
        self._replied = False

    def add(self, message: Message) -> list[Block]:
        """Take in a message, and return what should be printed for it."""
        key, blocks = message.replaces or message.key, message.blocks
        before = self._messages.get(key)
        self._messages[key] = blocks
        pairs = zip_longest(blocks, (before or ())[: len(blocks)])
        news = [added for now, was in pairs if (added := _added(now, was))]
        if message.replaces and (before is None or self._only_closes(key)):
            self._asides += news
            if before is None:
                del self._messages[key]
            return []
        if any(message.buttons):
            self._had_buttons.add(key)
            self._arrived += [key] if news and key not in self._arrived else []
        self._replied |= bool(news)
        return news

    def end_turn(self) -> list[Block]:
        """Put the turn's buttons on offer, and return its asides if it had nothing else to say."""
        asides = [] if self._replied else self._asides
        self._offered = self._arrived or self._offered
        self._arrived, self._asides, self._replied = [], [], False
        return asides

    def withdraw_offer(self) -> None:
        self._offered = []

    @property
    def question(self) -> Block | None:
        """The latest question that is still open."""
        blocks = (block for each in reversed(self._messages.values()) for block in each)
        return next((b for b in blocks if b.kind in QUESTIONS and b.buttons), None)

    @property
    def menu(self) -> Menu:
        blocks = [block for key in reversed(self._offered) for block in self._messages[key]]
        question = self.question
        return Menu.of(blocks, numbers_answer=question is not None and takes_numbers(question))

    def _only_closes(self, key: str) -> bool:
        """Tell an edit like "You answered: 4", which repeats what the learner has just typed."""
        return key in self._had_buttons and all(
            block.kind in (*QUESTIONS, Kind.NOTICE) and not (block.buttons or block.files)
            for block in self._messages[key]
        )


def _added(now: Block, was: Block | None) -> Block | None:
    if was is None:
        return now
    why = "" if now.why == was.why else now.why
    if (now.title and now.title != was.title) or now.figure != was.figure:
        return replace(now, why=why)
    known = _paragraphs(was.text)
    text = "\n\n".join(each for each in _paragraphs(now.text) if each not in known)
    files = tuple(file for file in now.files if file not in was.files)
    return Block(now.kind, text, why=why, files=files) if text or why or files else None


def _paragraphs(text: str) -> list[str]:
    return [found.strip("\n") for found in _PARAGRAPH.findall(text)]
