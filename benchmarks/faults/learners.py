"""People who know only what their DM shows them, and try again when nothing happens."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.faults.far import FarEnd
from tests.rig.discord_loopback import until
from tests.rig.stage import SeenButton

PATIENCE = 4
ONWARD = ("choice", "reveal", "confidence", "continue")


@dataclass
class Learner:
    """One who takes lessons, and now and then has the tutor repeat their secret."""

    far: FarEnd
    name: str
    rng: Random
    choices: list[tuple[str, str]] = field(default_factory=list)
    """Each press of an option: its own id, and the button's."""

    @property
    def secret(self) -> str:
        return f"secret-of-{self.name}-only"

    async def study(self) -> None:
        while True:
            before = self._ways_on()
            if self.rng.random() < 0.1:
                await self.far.type_text(self.name, f"memory add {self.secret}")
            if before:
                await self._press(self.rng.choice(before))
            else:
                await self.far.type_text(self.name, "/learn statistics")
            await self._wait_for_other_than(before)
            await asyncio.sleep(self.rng.uniform(0.2, 0.6))

    def _ways_on(self) -> list[SeenButton]:
        """Return the best kind of button in the latest message that offers any."""
        for seen in reversed(self.far.screen(self.name)[-3:]):
            for role in ONWARD:
                if buttons := [button for button in seen.buttons if button.role == role]:
                    return buttons
        return []

    async def _press(self, button: SeenButton) -> None:
        press = await self.far.tap(self.name, button)
        if button.role == "choice":
            self.choices.append((press, self.far.button_id(button)))

    async def _wait_for_other_than(self, before: list[SeenButton]) -> None:
        with suppress(TimeoutError):
            await until(lambda: self._ways_on() not in ([], before), PATIENCE, every=0.2)
