"""A model as one learner may use it: within the day's budgets, with every token counted."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import date

from bot.llm.model import Given, Model, ModelError, Spent
from bot.llm.tasks import Passage, R, Task
from bot.store.usage import Usage, Use


@dataclass(frozen=True)
class Allowance:
    """The call that crosses a budget is finished, and the next is refused."""

    model: Model
    usage: Usage
    learner: str
    day: date

    async def is_open(self) -> bool:
        if not self.model.available:
            return False
        theirs, everyones = await self.usage.tokens(self.day, self.learner)
        settings = self.model.settings
        return theirs < settings.learner_daily_tokens and everyones < settings.daily_tokens

    async def ask(self, task: Task[R], given: Given, *, strong: bool = False) -> R:
        await self._require()
        return await self.model.ask(task, given, self._count, strong=strong)

    async def explain(self, given: Given, *, strong: bool) -> AsyncGenerator[Passage, None]:
        """Start an explanation. The caller must close what is returned."""
        await self._require()
        return self.model.explain(given, self._count, strong=strong)

    async def _require(self) -> None:
        if not await self.is_open():
            raise ModelError("the model is paused, or the day's budget is spent")

    async def _count(self, spent: Spent) -> None:
        tokens = (spent.tokens_in, spent.tokens_out)
        priced = (spent.cost or 0, int(spent.cost is None))
        use = Use(spent.purpose, spent.model, 1, int(spent.failed), *tokens, *priced)
        await self.usage.add(self.day, self.learner, use)
