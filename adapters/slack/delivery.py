"""One message's way onto Slack, which may take many calls and more than one attempt."""

import asyncio
from dataclasses import dataclass, field

from slack_sdk.web.async_client import AsyncWebClient

from adapters.slack.markup import Json, rich_text
from adapters.slack.places import BlocksRefusedError, Conversation, Presses, whisper
from adapters.slack.render import Part, Upload, render, uploads_of
from bot.chat.messages import Message
from bot.reports.drawing import draw

PICTURE_WAITS = (0.5, 1, 2, 4)
"""Slack refuses to show a picture until it has processed it, and does not say when that is."""
FILE_NOTE = "Here is what you asked for in the channel, where only you should see it."


@dataclass
class Posted:
    """What Slack has of a message. As JSON, it is the reference by which that is edited."""

    channel: str
    parts: list[str] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    """By an upload's key, the id of a file that is shown inside the message."""
    shared: dict[str, str] = field(default_factory=dict)
    """By an upload's key, the address of a file that is a message of its own."""


class Delivery:
    """It keeps count, so that an attempt after a rate limit repeats nothing."""

    def __init__(self, message: Message, posted: Posted, presses: Presses) -> None:
        self._presses = presses
        self.posted, self._message, self._uploads = posted, message, uploads_of(message)
        self._private = bool(message.to.user and message.to.channel)
        self._done, self._inline = 0, True
        posted.pictures = {
            each.key: posted.pictures[each.key]
            for each in self._uploads
            if each.key in posted.pictures
        }

    async def attempt(self, client: AsyncWebClient) -> None:
        for wait in PICTURE_WAITS:
            try:
                return await self._deliver(client)
            except BlocksRefusedError:
                if not self.posted.pictures:
                    raise
                await asyncio.sleep(wait)
        # The words matter more than the layout, so the pictures go as files of their own.
        self._inline, self.posted.pictures = False, {}
        return await self._deliver(client)

    async def _deliver(self, client: AsyncWebClient) -> None:
        posted, to = self.posted, self._message.to
        for upload in self._unsent():
            if upload.is_picture and self._inline:
                posted.pictures[upload.key] = (await _upload(client, upload))["id"]
        if self._private:
            # A file cannot be ephemeral, and all would see one in the channel.
            if self._unsent():
                dm = Conversation(client, to.user or "", None)
                await dm.post(Part(FILE_NOTE, (rich_text(FILE_NOTE),)))
                await self._share(dm)
            for part in render(self._message, posted.pictures, posted.shared)[self._done :]:
                await whisper(client, to, part)
                self._done += 1
        else:
            place = Conversation(client, posted.channel, to.thread)
            if await self._write(place, render(self._message, posted.pictures, {})):
                await self._share(place)

    async def _write(self, place: Conversation, parts: list[Part]) -> bool:
        """Edit the parts that are there and post the rest, unless the message has been deleted."""
        there = self.posted.parts
        for index, part in enumerate(parts[self._done :], self._done):
            while index < len(there) and not await place.edit(there[index], part, self._presses):
                del there[index]
                if not there and not any(self._message.buttons):
                    return False
            if index == len(there):
                there.append(await place.post(part))
                self.posted.channel = place.channel
            self._done += 1
        while len(there) > len(parts):
            await place.delete(there[-1])
            there.pop()
        return True

    async def _share(self, place: Conversation) -> None:
        for upload in self._unsent():
            file = await _upload(place.client, upload, place.channel, place.thread)
            self.posted.shared[upload.key] = file.get("permalink", "")

    def _unsent(self) -> list[Upload]:
        sent = self.posted.pictures | self.posted.shared
        return list({each.key: each for each in self._uploads if each.key not in sent}.values())


async def _upload(
    client: AsyncWebClient, upload: Upload, channel: str | None = None, thread: str | None = None
) -> Json:
    source = upload.source
    reply = await client.files_upload_v2(
        filename=upload.name,
        file=source if isinstance(source, bytes) else await asyncio.to_thread(draw, source),
        alt_txt=upload.description if upload.is_picture else None,
        channel=channel,
        thread_ts=thread,
    )
    file: Json = reply["file"]
    return file
