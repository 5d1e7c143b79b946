"""Downloads a file that someone has shared with the bot."""

from http import HTTPStatus

import aiohttp
from yarl import URL

from adapters.slack import web
from adapters.slack.payloads import SharedFile
from bot.chat.events import MAX_FILE, TOO_LARGE

DOWNLOAD_SECONDS = 300
ELSEWHERE = "it is not stored in Slack; upload the file itself"
REFUSED = "Slack would not let me download it"
FAILED = "the download from Slack failed"


class DownloadError(Exception):
    """A failed download. The message is shown to the file's sender."""


async def download(slack: web.WebClients, team: str, file: SharedFile) -> bytes:
    if file.size > MAX_FILE:
        raise DownloadError(TOO_LARGE)
    if not _is_slack_url(file.url_private_download):
        raise DownloadError(ELSEWHERE)
    try:
        client = await slack.for_team(team)
        async with slack.session.get(
            file.url_private_download,
            headers={"Authorization": f"Bearer {client.token}"},
            allow_redirects=False,
            proxy=client.proxy,
            timeout=aiohttp.ClientTimeout(total=DOWNLOAD_SECONDS, sock_read=web.REQUEST_SECONDS),
        ) as response:
            # Without access, the answer can be a sign-in page with status 200.
            sign_in = response.content_type == "text/html" and file.mimetype != "text/html"
            if response.status != HTTPStatus.OK or sign_in:
                raise DownloadError(REFUSED)
            content = bytearray()
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > MAX_FILE:
                    raise DownloadError(TOO_LARGE)
    except web.API_ERRORS:
        raise DownloadError(FAILED) from None
    return bytes(content)


def _is_slack_url(address: str) -> bool:
    """Return whether a URL is Slack's own, and so may be sent the bot's token."""
    try:
        url, api = URL(address), URL(web.API)
        same_scheme_and_port = (url.scheme, url.port) == (api.scheme, api.port)
    except ValueError:
        return False
    return same_scheme_and_port and f".{url.host}".endswith(f".{api.host}")
