"""Parses the pipe's input lines and formats its output lines."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from adapters.relay.local import local_address
from bot.chat.events import Event, Signal
from bot.chat.messages import Block, Message

MAX_LINE = 10_000_000


def to_utc(moment: datetime) -> datetime:
    """Convert a time to UTC, assuming UTC if it is naive. Reject years out of range."""
    if not 1970 <= moment.year < 3000:
        raise ValueError("must be between the years 1970 and 3000")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class BadLineError(Exception):
    """An invalid input line, with its id if that could be read."""

    def __init__(self, cause: str, line_id: object = None) -> None:
        super().__init__(cause)
        self.id = str(line_id) if isinstance(line_id, str | int) else None


class Line(BaseModel):
    """One input line. Unknown fields are ignored, so that newer clients still work."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: Name
    user: Name | None = None
    channel: Name | None = None
    at: Annotated[datetime, AfterValidator(to_utc)] | None = None
    text: str | None = None
    press: Name | None = None
    file: Annotated[str, Field(min_length=1, max_length=4096)] | None = None
    manager: bool = False
    roles: tuple[Name, ...] = Field(default=(), max_length=250)
    tick: bool = False
    joined: bool = False

    @model_validator(mode="after")
    def _check_required(self) -> Self:
        if not self.tick and self.text is None and not (self.press or self.file or self.joined):
            raise ValueError("a line needs one of `text`, `press`, `file` and `tick`")
        if not self.tick and self.user is None:
            raise ValueError("`user` is missing")
        if self.joined and not self.channel:
            raise ValueError("`joined` needs a `channel`")
        return self

    def event(self, at: datetime) -> Event:
        origin = local_address(self.user or "", self.channel and self.channel.removeprefix("#"))
        return Event(
            self.id,
            at,
            origin,
            self.text or "",
            self.press,
            signal=Signal.NEWCOMER if self.joined else None,
            manager=self.manager,
            name=self.user or "",
            roles=self.roles,
        )


def parse(raw: bytes) -> Line:
    """Read one line, or raise `BadLineError` naming the cause."""
    if len(raw) > MAX_LINE:
        raise BadLineError(f"the line is longer than {MAX_LINE:,} bytes")
    text = raw.decode("utf-8-sig", errors="replace")
    try:
        return Line.model_validate_json(text)
    except ValidationError as error:
        detail, line_id = error.errors()[0], None
        with suppress(ValueError, AttributeError, RecursionError):
            line_id = json.loads(text).get("id")
        field = f"`{detail['loc'][0]}`: " if detail["loc"] else ""
        raise BadLineError(field + detail["msg"].removeprefix("Value error, "), line_id) from None


def block_line(message: Message, block: Block, files: list[Path]) -> dict[str, object]:
    """Format one block as an output line."""
    to = message.to
    # Only a channel's address may start with "#". Escaping the escape keeps users apart.
    escaped = to.user and to.user.lstrip("\\").startswith("#")
    optional = {
        "user": to.user if escaped else None,
        "channel": to.channel if to.user else None,
        "title": block.title,
        "why": block.why,
        "verdict": block.verdict,
        "source": block.source and vars(block.source),
        "replaces": message.replaces,
    }
    return {
        "to": f"\\{to.user}" if escaped else to.user or f"#{to.channel}",
        "kind": block.kind,
        "text": block.text,
        **{name: value for name, value in optional.items() if value},
        "buttons": [{"id": b.id, "role": b.role, "label": b.label} for b in block.buttons],
        "files": [str(file) for file in files],
        "key": message.replaces or message.key,
    }
