"""`tutorbot grade`."""

import asyncio
import json
import sys
from argparse import Namespace

from bot.config import Settings
from bot.grading.json_lines import grade_line, meaning_check
from bot.grading.sandboxed import Sandbox


async def grade(settings: Settings, _: Namespace) -> int:
    """Grade each JSON line of standard input, and print its result at once."""
    sandbox, meaning = Sandbox(settings.cache_dir), meaning_check(settings)
    try:
        while line := await asyncio.to_thread(sys.stdin.buffer.readline):
            if line.strip():
                print(json.dumps(await grade_line(line, sandbox, meaning)), flush=True)
    finally:
        await sandbox.close()
    return 0
