import json
from collections import defaultdict
from itertools import count
from pathlib import Path

from adapters.pipe.pipe import Pipe
from adapters.relay.local import local_address
from tests.rig.stage import Seen, SeenButton


class PipeStage:
    def __init__(self):
        self.lines = []
        self._screens = defaultdict(dict)
        self._ids, self._managers = count(), defaultdict(bool)

    async def start(self, tutor, clock):
        self.pipe, self._clock = Pipe(tutor, self._read), clock

    async def stop(self):
        await self.pipe.relay.close()

    async def close(self):
        pass

    def address(self, user):
        return local_address(user)

    async def say(self, user, text):
        await self.send(user=user, text=text)

    async def press(self, user, button, text=None):
        await self.send(user=user, press=button.handle, text=text)

    async def attach(self, user, filename, content, text=""):
        Path(filename).write_bytes(content)
        await self.send(user=user, file=filename, text=text)

    async def say_in(self, channel, user, text, manager=False):
        self._managers[user] = manager or self._managers[user]
        await self.send(user=user, channel=channel, text=text, manager=self._managers[user])

    async def press_in(self, channel, user, button, text=None):
        rights = self._managers[user]
        await self.send(user=user, channel=channel, press=button.handle, text=text, manager=rights)

    def channel_id(self, channel):
        return channel

    def channel_screen(self, channel):
        return self.screen(f"#{channel}")

    def private_screen(self, channel, user):
        return self.screen(f"{user}#{channel}")

    async def tick(self):
        await self.send(tick=True)

    def screen(self, user):
        return list(self._screens[user].values())

    async def send(self, **fields):
        """Send one line, and return the lines that came back."""
        start = len(self.lines)
        line = {"id": str(next(self._ids)), "at": self._clock().isoformat(), **fields}
        await self.pipe.take(json.dumps(line).encode())
        assert "error" not in self.lines[-1]
        return self.lines[start:]

    def _read(self, raw):
        self.lines.append(line := json.loads(raw))
        if "done" not in line:
            screen = line["to"] + (f"#{line['channel']}" if "channel" in line else "")
            self._screens[screen][line["key"]] = Seen(
                "\n".join(filter(None, [line.get("title"), line["text"], line.get("why")])),
                tuple(SeenButton(b["label"], b["role"], b["id"]) for b in line["buttons"]),
                tuple(Path(file).read_bytes() for file in line["files"]),
            )
