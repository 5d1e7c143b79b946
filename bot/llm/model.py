"""The LLM client: streaming, size and time limits, usage reports and a circuit breaker."""

import asyncio
import json
import logging
import re
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from bot.config import ModelSettings
from bot.llm import litellm_setup
from bot.llm.tasks import EXPLAIN, Passage, R, Task

log = logging.getLogger(__name__)

FAILURES_TO_PAUSE = 3
PAUSE_SECONDS = 120
MAX_REPLY = 8000
MAX_CHARS_PER_TOKEN = 8
_BLOCKS = re.compile(r'"blocks"\s*:\s*\[')
_CAUSES = {
    400: "the request was refused; check the model's name and that it supports JSON schemas",
    401: "the key was refused; check TUTORBOT_LLM__API_KEY",
    403: "the key may not use this model; check TUTORBOT_LLM__API_KEY",
    404: "there is no such model or address; check TUTORBOT_LLM__MODEL and __API_BASE",
    429: "the provider's rate limit or quota was reached",
}


class ModelError(Exception):
    """A call gave no usable reply. The message names the cause and has no learner's text."""


@dataclass(frozen=True)
class CallUsage:
    """The usage of one call. `cost` is in US dollars, or None if the price is unknown."""

    purpose: str
    model: str
    tokens_in: int
    tokens_out: int
    cost: float | None
    failed: bool


UsageCallback = Callable[[CallUsage], Awaitable[None]]
PromptInputs = Mapping[str, object]


class Model:
    """Calls the default or the strong model. Any failure raises `ModelError`, with no retry."""

    def __init__(self, settings: ModelSettings) -> None:
        litellm_setup.check_tracing(settings)
        self.settings = settings
        self._failures, self._paused_until, self._called = 0, 0.0, False

    @property
    def available(self) -> bool:
        return bool(self.settings.model) and time.monotonic() >= self._paused_until

    async def load(self) -> Any:
        """Return LiteLLM, importing it if this is the first time."""
        return await asyncio.to_thread(
            litellm_setup.load, self.settings.tracing, self.settings.trace_text
        )

    async def warm_up(self) -> None:
        """Import LiteLLM if it will be needed, so that no learner waits for that."""
        if self.available:
            await self.load()

    async def close(self) -> None:
        if self.settings.tracing and self._called:
            await litellm_setup.flush_traces()

    async def ask(
        self, task: Task[R], inputs: PromptInputs, on_usage: UsageCallback, *, strong: bool = False
    ) -> R:
        """Run a task and return its parsed reply."""
        text = "".join([delta async for delta in self._stream(task, inputs, on_usage, strong)])
        return self._parse(task, text)

    async def explain(
        self, inputs: PromptInputs, on_usage: UsageCallback, *, strong: bool = False
    ) -> AsyncGenerator[Passage, None]:
        """Yield each block of an explanation as soon as it is complete."""
        text, offset, decoder = "", 0, json.JSONDecoder()
        async with aclosing(self._stream(EXPLAIN, inputs, on_usage, strong)) as deltas:
            async for delta in deltas:
                text += delta
                offset = offset or (opening.end() if (opening := _BLOCKS.search(text)) else 0)
                while offset and (start := text.find("{", offset)) >= 0 and "}" in text[start:]:
                    try:
                        block, offset = decoder.raw_decode(text, start)
                        passage = Passage.model_validate(block)
                    except (ValueError, RecursionError):
                        break  # Incomplete, or malformed, which the final parse reports.
                    yield passage

    def _parse(self, task: Task[R], text: str) -> R:
        # Models that ignore the schema setting still tend to give the JSON, inside a code fence.
        return task.reply.model_validate_json(text[text.find("{") : text.rfind("}") + 1])

    async def _stream(
        self, task: Task[R], inputs: PromptInputs, on_usage: UsageCallback, strong: bool
    ) -> AsyncGenerator[str, None]:
        if not self.available:
            raise ModelError("calls are paused" if self.settings.model else "no model is set")
        litellm, self._called = await self.load(), True
        name = (strong and self.settings.strong_model) or self.settings.model or ""
        # JSON keeps a learner's words inside a string, where they cannot pose as the prompt.
        data = json.dumps({k: v for k, v in inputs.items() if v}, ensure_ascii=False)
        messages = [{"role": "system", "content": task.prompt}, {"role": "user", "content": data}]
        timeout = self.settings.timeout_seconds * task.timeout_factor
        deadline = asyncio.get_running_loop().time() + timeout
        text, usage, stream, cause = "", None, None, None
        try:
            # One deadline for the whole reply: a per-chunk time-out never ends a slow stream.
            async with asyncio.timeout_at(deadline):
                stream = await litellm.acompletion(name, messages, **self._options(task))
            while len(text) < max(MAX_REPLY, MAX_CHARS_PER_TOKEN * task.max_tokens):
                async with asyncio.timeout_at(deadline):
                    if (chunk := await anext(stream, None)) is None:
                        break
                usage = getattr(chunk, "usage", None) or usage
                if delta := chunk.choices and chunk.choices[0].delta.content:
                    text += delta
                    yield delta
            self._parse(task, text)
        except Exception as error:
            cause = _describe_error(error, text)
            raise ModelError(cause) from None
        finally:
            if stream is not None:
                with suppress(Exception):
                    await stream.aclose()
            self._record_result(task.purpose, cause)
            estimate = (len(task.prompt + data) // 4, len(text) // 4) if text else (0, 0)
            n_in, n_out = (usage.prompt_tokens, usage.completion_tokens) if usage else estimate
            cost = _cost(litellm, name, n_in, n_out)
            failed = cause is not None
            await on_usage(CallUsage(task.purpose, name, n_in, n_out, cost, failed=failed))

    def _options(self, task: Task[R]) -> dict[str, object]:
        settings = self.settings
        key = settings.api_key.get_secret_value() if settings.api_key else None
        # A local server needs no key, but the OpenAI client will not call one without any.
        keyless = settings.api_base and (settings.model or "").startswith("openai/")
        return {
            "api_base": settings.api_base,
            "api_key": key or ("none" if keyless else None),
            "max_tokens": task.max_tokens,
            "response_format": task.response_format,
            "stream": True,
            "stream_options": {"include_usage": True},
            "drop_params": True,
            "max_retries": 0,
        }

    def _record_result(self, purpose: str, cause: str | None) -> None:
        self._failures = self._failures + 1 if cause else 0
        if cause:
            log.warning("The model is degraded (%s): %s", purpose, cause)
        if self._failures >= FAILURES_TO_PAUSE:
            self._paused_until = time.monotonic() + PAUSE_SECONDS
            log.warning("Calls to the model are paused for %d seconds", PAUSE_SECONDS)


def _describe_error(error: Exception, text: str) -> str:
    if isinstance(error, TimeoutError):
        return "no whole reply came in time; a slow model needs a higher `llm.timeout_seconds`"
    if isinstance(error, ValidationError):
        return "the reply was cut short or was not the JSON asked for" if text else "empty reply"
    unreachable = f"{type(error).__name__}; check that it is up, and TUTORBOT_LLM__API_BASE"
    return _CAUSES.get(getattr(error, "status_code", 0), f"the server failed with {unreachable}")


def _cost(litellm: Any, model: str, tokens_in: int, tokens_out: int) -> float | None:
    price = litellm.model_cost.get(model) or litellm.model_cost.get(model.partition("/")[2])
    if not price or "input_cost_per_token" not in price:
        return None
    return float(
        tokens_in * price["input_cost_per_token"]
        + tokens_out * price.get("output_cost_per_token", 0)
    )
