"""Enforces daily token budgets on one learner's model calls, and records their usage."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import date

from bot.llm.model import CallUsage, Model, ModelError, PromptInputs
from bot.llm.tasks import Passage, R, Task
from bot.store.usage import ModelUsage, Usage


@dataclass(frozen=True)
class BudgetedModel:
    """A model for one learner and day. A call may overrun the budget; the next is refused."""

    model: Model
    usage: Usage
    learner: str
    day: date

    async def is_available(self) -> bool:
        """Tell whether the model is available and both daily budgets have tokens left."""
        if not self.model.available:
            return False
        by_learner, total = await self.usage.tokens(self.day, self.learner)
        settings = self.model.settings
        return by_learner < settings.learner_daily_tokens and total < settings.daily_tokens

    async def ask(self, task: Task[R], inputs: PromptInputs, *, strong: bool = False) -> R:
        await self._check_budget()
        return await self.model.ask(task, inputs, self._record_usage, strong=strong)

    async def explain(self, inputs: PromptInputs, *, strong: bool) -> AsyncGenerator[Passage, None]:
        """Start streaming an explanation. The caller must close the generator."""
        await self._check_budget()
        return self.model.explain(inputs, self._record_usage, strong=strong)

    async def _check_budget(self) -> None:
        if not await self.is_available():
            raise ModelError("the model is paused, or the day's budget is spent")

    async def _record_usage(self, call: CallUsage) -> None:
        tokens = (call.tokens_in, call.tokens_out)
        priced = (call.cost or 0, int(call.cost is None))
        use = ModelUsage(call.purpose, call.model, 1, int(call.failed), *tokens, *priced)
        await self.usage.add(self.day, self.learner, use)
