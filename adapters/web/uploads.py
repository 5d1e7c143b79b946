"""Receives a file that is the body of a request, within its sender's limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from adapters.web.context import Site
from bot.services.unit_of_work import begin_reading
from bot.store.web_tokens import WebSession

UPLOAD_SECONDS = 600


@asynccontextmanager
async def receiving(site: Site, session: WebSession, request: Request) -> AsyncIterator[bytes]:
    """Yield a file's bytes. Its sender can send no other until the block ends."""
    work = await begin_reading(site.deps, session.address, site.relay.clock())
    if session.learner in site.uploads:
        raise HTTPException(429, "send one file at a time", {"Retry-After": "5"})
    site.uploads.add(session.learner)
    try:
        yield await _read_upload(site, request, site.max_file_bytes(guest=work.learner.guest))
    finally:
        site.uploads.remove(session.learner)


async def _read_upload(site: Site, request: Request, most: int) -> bytes:
    too_large = HTTPException(413, f"the file is larger than {most // 10**6} MB")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    content = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS), site.upload_slots:
            async for chunk in request.stream():
                content += chunk
                if len(content) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "the file did not arrive whole") from None
    return bytes(content)
