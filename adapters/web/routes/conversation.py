"""Talking to the tutor, and reading the conversation."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Annotated, Self
from zoneinfo import available_timezones

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, model_validator

from adapters.web import turns
from adapters.web.blocks import BlockOut, blocks_of
from adapters.web.context import Session, Site, ThisSite, count_page_request
from adapters.web.hub import Reader
from adapters.web.turns import Reply
from adapters.web.uploads import receiving
from bot.chat.commands import ANSWER_FORMS
from bot.chat.messages import Role
from bot.store.database import StoreError
from bot.store.transcripts import PAGE
from bot.store.web_tokens import WebSession

router = APIRouter(tags=["Conversation"])

HEARTBEAT_SECONDS = 25
MAX_STREAMS_EACH = 12
MAX_NUMBER = 2**62
NO_CONTROLS = r"^[^\x00-\x1f]*$"
Name = Annotated[str, Field(min_length=1, max_length=200, pattern=NO_CONTROLS)]
Number = Annotated[int, Field(ge=0, le=MAX_NUMBER)]

_zones = cache(available_timezones)


class TurnIn(BaseModel):
    """One thing that a learner does: `text` or `press`, or else `answer` and `confidence`."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Name | None = Field(None, description="Any unique name. It makes a repeat harmless.")
    text: str | None = Field(None, description="A message. With `press`, the text of its form.")
    press: Name | None = Field(None, description="A button's id.")
    answer: str | None = Field(None, description="Always taken as an answer to the open question.")
    confidence: int | None = Field(None, ge=1, le=4, description="1 is no idea, and 4 certain.")
    zone: Name | None = Field(None, description="The learner's IANA time zone.")

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        says, answers = (
            self.text is not None or self.press,
            self.answer is not None or self.confidence,
        )
        if bool(says) == bool(answers):
            raise ValueError("send either `text` or `press`, or else `answer` or `confidence`")
        return self


class History(BaseModel):
    """A page of the conversation, oldest first. An edit follows what it replaces."""

    blocks: list[BlockOut]
    earlier: int | None = Field(None, description="The `before` that gives the page above, if any.")
    last: int = Field(description="The id after which to stream.")


@router.post("/api/turn/{session_id}", response_model_exclude_none=True)
async def turn(site: ThisSite, session: Session, said: TurnIn) -> Reply:
    """Say or press something, and get the reply."""
    event = turns.new_event(site, session, said.id, said.answer or said.text or "")
    press = said.press
    if said.answer is not None:
        press = ANSWER_FORMS[said.confidence or 0]
    elif said.confidence:
        if await site.deps.store.inbox.progress(event):
            return Reply(blocks=[], duplicate=True)
        press = await _confidence_button(site, session, said.confidence)
    zone = said.zone if said.zone and said.zone in _zones() else None
    return await turns.take_turn(
        site, session, replace(event, press=press, zone=zone, echo=not press)
    )


@router.post(
    "/api/session/{session_id}/files",
    response_model_exclude_none=True,
    openapi_extra={
        "requestBody": {
            "content": {
                "application/octet-stream": {"schema": {"type": "string", "format": "binary"}}
            }
        }
    },
)
async def upload(
    site: ThisSite,
    session: Session,
    request: Request,
    name: Annotated[Name, Query(description="The file's name, with its extension.")],
    id_: Annotated[Name | None, Query(alias="id")] = None,
) -> Reply:
    """Send a deck or notes to import. The body is the file itself."""
    async with receiving(site, session, request) as content:
        event = replace(turns.new_event(site, session, id_), file=name, echo=True)
        return await turns.take_turn(site, session, event, content)


@router.get(
    "/api/session/{session_id}/messages",
    response_model_exclude_none=True,
    dependencies=[Depends(count_page_request)],
)
async def history(site: ThisSite, session: Session, before: Number = MAX_NUMBER) -> History:
    """Give the latest page of the conversation, or the one before an id."""
    page = await site.deps.store.transcripts.before(session.address.conversation, before)
    return History(
        blocks=[block for n, each in page.items() for block in blocks_of(each, n, session.id)],
        earlier=min(page) if len(page) == PAGE else None,
        last=max(page, default=0),
    )


@router.get(
    "/api/session/{session_id}/events",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": {}}, "description": "One block an event."}},
    dependencies=[Depends(count_page_request)],
)
async def events(
    site: ThisSite,
    session: Session,
    last_event_id: Annotated[Number | None, Header()] = None,
    after: Number | None = None,
) -> StreamingResponse:
    """Stream the blocks after `Last-Event-ID`, or else after `after`, or else from now on."""
    streams = site.streams
    if streams[session.learner] >= MAX_STREAMS_EACH or streams.total() >= site.settings.streams:
        raise HTTPException(429, "too many streams are open", {"Retry-After": "30"})
    last = after if last_event_id is None else last_event_id
    if last is None:
        last = await site.deps.store.transcripts.end(session.address.conversation)
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(_stream(site, session, last), 200, unbuffered, "text/event-stream")


async def _stream(site: Site, session: WebSession, last: int) -> AsyncIterator[str]:
    store, conversation = site.deps.store, session.address.conversation
    site.streams[session.learner] += 1
    try:
        with site.hub.reading(session.address, Reader()) as reader, suppress(StoreError):
            yield "retry: 2000\n\n"
            while not site.hub.closed:
                reader.woken.clear()
                page = await store.transcripts.after(conversation, last)
                if not await store.web_tokens.find_session(session.hash):
                    yield "event: signed-out\ndata: {}\n\n"
                    return
                blocks = (b for n, each in page.items() for b in blocks_of(each, n, session.id))
                lines = (
                    f"id: {b.id}\ndata: {b.model_dump_json(exclude_none=True)}\n\n" for b in blocks
                )
                yield "".join(lines) or ": still here\n\n"
                last = max(page, default=last)
                if len(page) < PAGE:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(reader.woken.wait(), HEARTBEAT_SECONDS)
    finally:
        site.streams[session.learner] -= 1
        if not site.streams[session.learner]:
            del site.streams[session.learner]


async def _confidence_button(site: Site, session: WebSession, level: int) -> str:
    """Return the button for a level of confidence, if the latest buttons on offer ask for one."""
    page = await site.deps.store.transcripts.before(session.address.conversation, MAX_NUMBER)
    shown = {each.replaces or each.key: each for each in page.values()}
    buttons = next(
        (list(each.buttons) for each in reversed(shown.values()) if any(each.buttons)), []
    )
    if len(levels := [each for each in buttons if each.role is Role.CONFIDENCE]) < level:
        raise HTTPException(409, "nothing is asking for a confidence")
    return levels[level - 1].id
