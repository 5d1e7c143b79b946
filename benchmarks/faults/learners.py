"""People who know only what Discord shows them, and try again when nothing happens."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.faults.far import Unreliable
from tests.rig.discord_loopback import until
from tests.rig.stage import SeenButton

PATIENCE = 4
ONWARD = ("choice", "reveal", "confidence", "continue")


@dataclass
class Learner:
    """One who takes lessons, and now and then has the tutor repeat their secret."""

    far: Unreliable
    name: str
    chance: Random
    choices: list[tuple[str, str]] = field(default_factory=list)
    """Each press of an option: the interaction's id, and the button's."""

    @property
    def secret(self) -> str:
        return f"secret-of-{self.name}-only"

    async def study(self) -> None:
        while True:
            shown = self.far.screen(self.name)
            await self._act(shown[-1].buttons if shown else ())
            await self._wait_for_more(len(shown))
            await asyncio.sleep(self.chance.uniform(0.5, 1.5))

    async def _wait_for_more(self, than: int) -> None:
        with suppress(TimeoutError):
            await until(lambda: len(self.far.screen(self.name)) > than, PATIENCE, every=0.2)

    async def _act(self, buttons: tuple[SeenButton, ...]) -> None:
        onward = next(filter(None, ([b for b in buttons if b.role == r] for r in ONWARD)), None)
        if self.chance.random() < 0.08:
            await self.far.write(self.name, f"/memory add {self.secret}")
        elif not onward:
            await self.far.command(self.name, "learn", "statistics")
        else:
            press = await self.far.press(self.name, button := self.chance.choice(onward))
            if button.role == "choice":
                self.choices.append((press.payload["id"], button.handle[1]))
