"""The verdict on a Python program."""

import asyncio
import logging
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path

from bot.chat.text import clip
from bot.course.question import Question
from bot.grading.executed.programs import Run, feedback, first_difference, read_run
from bot.grading.executed.workers import SandboxError, Workers, end, spawn
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict

log = logging.getLogger(__name__)

_MISTAKES = ("NameError", "SyntaxError", "ModuleNotFoundError")


class PythonJudge:
    """Runs programs through a question's hidden calls."""

    def __init__(self, cache: Path) -> None:
        self._cache = str(cache.absolute())
        self.workers = Workers("python", self._cache)
        self._starting: asyncio.Task[str] | None = None
        self._known = asyncio.Event()
        """Set once it is known whether starting needs a build."""
        self.unbuildable = False

    def start(self) -> asyncio.Task[str]:
        """Have a worker made ready. The task's result says why that failed, if it did."""
        if self._starting is None or (self._starting.done() and not self.unbuildable):
            self._known.clear()
            self._starting = asyncio.create_task(self._start())
        return self._starting

    async def warm_up(self) -> None:
        # Others wait for the same start, so one who gives up must not cancel it.
        if fault := await asyncio.shield(self.start()):
            raise SandboxError(fault)

    async def is_building(self) -> bool:
        starting = self.start()
        await self._known.wait()
        return not starting.done()

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])
        await self.workers.close()

    async def grade(self, question: Question, code: str) -> Grade:
        expected = await self.run(question, question.answer)
        # A reference may raise on purpose, and an answer must then raise the same.
        if faults := _faults(question, expected, raising=True):
            raise SandboxError(faults[0])
        got = await self.run(question, code)
        if (place := first_difference(got, expected)) is not None:
            for other in question.also:
                run = await self.run(question, other)
                if not _faults(question, run, raising=True) and first_difference(got, run) is None:
                    break
            else:
                notes = feedback(code, question.calls, got, expected, place)
                return Grade(code, Verdict.INCORRECT, notes=notes)
        return Grade(code, Verdict.CORRECT)

    async def behaves_like(self, question: Question, code: str, known: str) -> bool:
        """Tell whether a program gives the same results as a known wrong one."""
        got = await self.run(question, code)
        return not got[0].failure and first_difference(got, await self.run(question, known)) is None

    async def faults(self, question: Question) -> list[str]:
        """Say what is wrong with the reference or the calls."""
        return _faults(question, await self.run(question, question.answer), raising=False)

    async def run(self, question: Question, code: str) -> Run:
        await self.warm_up()
        return read_run(await self.workers.ask({"code": code, "calls": question.calls}))

    async def _start(self) -> str:
        try:
            with suppress(SandboxError):
                await self.workers.warm_up()
                return ""
        finally:
            self._known.set()
        try:
            await self._build()
            await self.workers.warm_up()
        except SandboxError as error:
            return str(error)
        return ""

    async def _build(self) -> None:
        log.info("Building the Python sandbox. This happens once, and takes about a minute.")
        builder = await spawn("component", self._cache, stderr=PIPE)
        try:
            _, complaint = await builder.communicate()
        except asyncio.CancelledError:
            await end(builder)
            raise
        if builder.returncode:
            cause = clip(complaint.decode(errors="replace"), 200)
            log.warning(
                "Python answers are self-graded until a restart. The build failed: %s", cause
            )
            self.unbuildable = True
            raise SandboxError("the Python sandbox could not be built")


def _faults(question: Question, run: Run, *, raising: bool) -> list[str]:
    if run[0].failure:
        return [f"the reference {run[0].failure}"]
    return [
        f"on {clip(call, 60)}, the reference {outcome.failure}"
        for call, outcome in zip(question.calls, run[1:], strict=False)
        if outcome.stopped or outcome.error in _MISTAKES or (outcome.error and not raising)
    ]
