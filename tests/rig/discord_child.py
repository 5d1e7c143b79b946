"""The real command line, with discord.py pointed at a loopback port.

    python -m tests.rig.discord_child PORT serve

It imports nothing else from the rig, so that its memory is the product's own.
"""

import sys

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.cli.main import main


def point_at(port, assign=setattr):
    assign(Route, "BASE", f"http://127.0.0.1:{port}/api/v10")
    assign(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://127.0.0.1:{port}/gateway"))


if __name__ == "__main__":
    point_at(int(sys.argv.pop(1)))
    main()
