"""Verdicts on answers of every kind, including those that have to be run."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from bot.course.model import Format, Wrong
from bot.course.question import Question
from bot.grading.executed.workers import SandboxError
from bot.grading.grader import grade
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict

if TYPE_CHECKING:
    from bot.grading.executed.python import PythonJudge
    from bot.grading.executed.sql import SqlJudge

log = logging.getLogger(__name__)

_PROMPT_SECONDS = 4.5


class Sandbox:
    """Runs queries and programs in child processes, which start when they are first needed."""

    def __init__(self, cache_dir: Path) -> None:
        self._cache = cache_dir / "sandbox"

    @cached_property
    def _judges(self) -> "dict[Format, SqlJudge | PythonJudge]":
        from bot.grading.executed.python import PythonJudge
        from bot.grading.executed.sql import SqlJudge

        return {Format.SQL: SqlJudge(), Format.PYTHON: PythonJudge(self._cache)}

    async def grade(self, question: Question, text: str) -> Grade | None:
        """Grade some text, or return None if it cannot be read as an answer to this question."""
        if not question.kind.executed:
            return grade(question, text)
        from bot.grading.executed.submission import MAX_CODE, code_in

        if len(text) > MAX_CODE:
            ask = f"That is over {MAX_CODE:,} characters. Could you send a shorter solution?"
            return Grade(text[:MAX_CODE], Verdict.UNSURE, ask=ask)
        if (code := code_in(text, question.kind)) is None:
            return None
        judge, clock = self._judges[question.kind], asyncio.get_running_loop()
        try:
            await judge.warm_up()
            deadline = clock.time() + _PROMPT_SECONDS
            given = await judge.grade(question, code)
        except SandboxError as error:
            log.warning("An answer to `%s` could not be run: %s", question.item, error)
            return Grade(code, Verdict.UNSURE, notes=f"I couldn't check that: {error}.")
        if given.verdict is Verdict.INCORRECT:
            # Naming the mistake is not worth a late verdict.
            with suppress(SandboxError, TimeoutError):
                async with asyncio.timeout_at(deadline):
                    return replace(given, wrong=await self.recognise(question, code))
        return given

    async def recognise(self, question: Question, code: str) -> Wrong | None:
        """Return the first known wrong answer whose results are the same as this code's."""
        for wrong in question.wrong:
            if await self._judges[question.kind].behaves_like(question, code, wrong.answer):
                return wrong
        return None

    async def faults(self, question: Question) -> list[str]:
        """Run a question's reference, and say what makes it unfit to grade by."""
        return await self._judges[question.kind].faults(question)

    async def data_sets(self, setup: str, reference: str) -> tuple[str, ...]:
        """Return `data` for tables that come filled: as they are, then changed in valid ways."""
        from bot.grading.executed.sql import SqlJudge

        judge = self._judges[Format.SQL]
        assert isinstance(judge, SqlJudge)  # noqa: S101
        return ("", *await judge.variations(setup, reference))

    async def warm_up(self) -> None:
        """Build the Python sandbox if the cache lacks it, and start it. Failure is only logged."""
        try:
            await self._judges[Format.PYTHON].warm_up()
        except SandboxError as error:
            log.warning("Python answers will be self-graded: %s", error)

    async def close(self) -> None:
        for judge in vars(self).get("_judges", {}).values():
            await judge.workers.close()
