"""`tutorbot slack manifest`: print the manifest for creating the Slack app."""

import json
import re
from argparse import Namespace

from adapters.slack.manifest import app_manifest
from bot.config import Settings, SetupError

_PUBLIC_ADDRESS = re.compile(r"https://[\w.-]+(:\d+)?(/[^\s?#]*)?")


async def manifest(settings: Settings, arguments: Namespace) -> None:
    url: str | None = arguments.url
    if url is not None and not _PUBLIC_ADDRESS.fullmatch(url):
        raise SetupError("--url: Slack needs an HTTPS address, such as https://tutor.example.com")
    print(json.dumps(app_manifest(url and url.rstrip("/")), indent=2))
