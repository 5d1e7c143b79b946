"""Laying a message out as Discord messages. Pure, and within every size limit.

Everything is ordinary content, since a push notification shows neither embeds nor Components V2.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from adapters.discord.markdown import escape
from adapters.relay.labels import PHONE_BUTTON, Labelled, Labels, labels_for
from bot.chat.messages import Block, File, Kind, Message
from bot.chat.text import split, utf16_length
from bot.course.figure import Figure

MAX_CONTENT = 2000
MAX_LABEL = 80
MAX_ROWS = 5
MAX_FILES = 10
MAX_IN_ROW = 5
PIECE = MAX_CONTENT - 200
"""Short enough that a title is not left alone in a message, above a long text."""
BUTTON_PADDING = 5
"""The room around a label, in characters."""

Row = tuple[Labelled, ...]
T = TypeVar("T")


@dataclass(frozen=True)
class Part:
    """One Discord message."""

    content: str
    rows: tuple[Row, ...] = ()
    figure: Figure | None = None
    files: tuple[File, ...] = ()


def render(message: Message) -> list[Part]:
    """Return the Discord messages that show a message, in order."""
    return [part for block in message.blocks for part in _parts(block)]


def _parts(block: Block) -> list[Part]:
    labels = labels_for(block, MAX_LABEL)
    parts = [Part(content) for content in _pack(_pieces(block, labels))] or [Part("…")]
    first, *overflow = _batches(_rows(labels), MAX_ROWS) or [()]
    files, *more = _batches(block.files, MAX_FILES - 1) or [()]
    parts[-1] = replace(parts[-1], rows=first, figure=block.figure, files=files)
    return [*parts, *(Part("…", rows) for rows in overflow), *(Part("…", files=f) for f in more)]


def _pieces(block: Block, labels: Labels) -> Iterator[tuple[str, str]]:
    """Yield pieces of markup that each fit in a message, with the gap that goes before each."""
    for piece in _escaped(" ".join(block.title.split())):
        yield "\n", f"**{piece}**"
    reason = [f"-# 💡 {piece}" for piece in _escaped(" ".join(block.why.split()))]
    # A lesson's text often ends by asking something, which a reason must not part from its buttons.
    # A question leads, so that a push notification shows it.
    leads = block.title and block.kind not in (Kind.CHECK, Kind.FREE_RESPONSE, Kind.NOTICE)
    yield from (("\n", piece) for piece in (reason if leads else ()))
    body = _escaped(block.text)
    if body and (clock := block.countdown):
        body[0] = body[0].replace(escape(clock.words), f"<t:{clock.to.timestamp():.0f}:R>", 1)
    for piece in body:
        yield "\n", piece
    for place, (marker, text) in enumerate(labels.listed):
        # Without a bold letter, options that wrap on a phone run together.
        first, *rest = _escaped(text) or [""]
        yield "\n" if place else "\n\n", f"**{marker}** {first}"
        yield from (("\n", piece) for piece in rest)
    for piece in () if leads else reason:
        yield "\n\n" if labels.listed else "\n", piece


def _escaped(text: str) -> list[str]:
    pieces = split(text, PIECE, lambda piece: utf16_length(escape(piece.strip())))
    return [escape(piece.strip()) for piece in pieces]


def _pack(pieces: Iterator[tuple[str, str]]) -> list[str]:
    contents: list[str] = []
    for gap, piece in pieces:
        if contents and utf16_length(joined := contents[-1] + gap + piece) <= MAX_CONTENT:
            contents[-1] = joined
        else:
            contents.append(piece)
    return contents


def _rows(labels: Labels) -> list[Row]:
    others = _batches(labels.others, MAX_IN_ROW)
    width = sum(len(choice.label) + BUTTON_PADDING for choice in labels.choices)
    # A phone wraps a wide row raggedly, so such options get a row each while there are enough.
    stacked = (
        width > PHONE_BUTTON + BUTTON_PADDING and len(labels.choices) + len(others) <= MAX_ROWS
    )
    return [*_batches(labels.choices, 1 if stacked else MAX_IN_ROW), *others]


def _batches(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]
