"""The worker's side of the protocol: read a JSON line, write JSON lines, then an empty line."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterable
from typing import Any


def serve(handle: Callable[[Any], Iterable[str]]) -> None:
    """Print an empty line to signal readiness, then handle requests until stdin closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    print(flush=True)
    for line in sys.stdin.buffer:
        for reply in handle(json.loads(line)):
            print(reply, flush=True)
        print(flush=True)
    os._exit(0)
