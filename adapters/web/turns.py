"""Takes an event to the tutor, and collects what the tutor wrote in reply."""

import asyncio
from contextlib import suppress
from uuid import uuid4

from fastapi import HTTPException
from pydantic import BaseModel, Field

from adapters.relay.relay import SubmitResult
from adapters.web.blocks import BlockOut, blocks_of
from adapters.web.context import Site
from adapters.web.hub import Reader
from bot.chat.events import Event
from bot.store.transcripts import PAGE
from bot.store.web_tokens import WebSession

WAIT_SECONDS = 50
"""Under the minute after which many proxies give up."""


class Reply(BaseModel):
    """What the tutor said."""

    blocks: list[BlockOut]
    duplicate: bool = Field(False, description="This `id` had been sent before.")
    pending: bool = Field(False, description="The turn is stored, and the rest will be streamed.")


def new_event(site: Site, session: WebSession, id_: str | None, text: str = "") -> Event:
    name = f"{session.person}/{id_ or uuid4().hex}"
    return Event(name, site.relay.clock(), session.address, text)


async def take_turn(
    site: Site, session: WebSession, event: Event, upload: bytes | None = None
) -> Reply:
    transcripts, conversation = site.deps.store.transcripts, session.address.conversation
    last = await transcripts.end(conversation)
    with site.hub.reading(session.address, Reader(written=[])) as reader:
        result = await site.relay.submit(event, upload)
        if result is SubmitResult.REFUSED:
            wait = {"Retry-After": "60"}
            raise HTTPException(429, "too many messages, so that one was not stored", wait)
        with suppress(TimeoutError):
            await asyncio.wait_for(site.relay.wait_handled(session.address), WAIT_SECONDS)
    # It may be slow, or an outage may have put it off.
    pending = any(each.id == event.id for each in await site.deps.store.inbox.waiting(conversation))
    stored = dict(page := await transcripts.after(conversation, last))
    while len(page) == PAGE:
        stored |= (page := await transcripts.after(conversation, max(page)))
    # A message that holds a secret, or that follows erasure, may already be gone from the store.
    unstored = {message.key: message for message in reader.written or ()}
    messages = [(n, unstored.pop(each.key, each)) for n, each in stored.items()]
    messages += [(max(stored, default=last), each) for each in unstored.values()]
    blocks = [b for n, each in messages if not each.echo for b in blocks_of(each, n, session.id)]
    return Reply(
        blocks=blocks,
        duplicate=result is SubmitResult.DUPLICATE,
        pending=pending,
    )
