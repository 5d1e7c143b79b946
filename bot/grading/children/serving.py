"""A child's side of the conversation: a JSON line in, JSON lines out, then an empty line."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterable
from typing import Any


def serve(answer: Callable[[Any], Iterable[str]]) -> None:
    """Say that we are ready, then answer requests until the parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    print(flush=True)
    for line in sys.stdin.buffer:
        for reply in answer(json.loads(line)):
            print(reply, flush=True)
        print(flush=True)
    os._exit(0)
