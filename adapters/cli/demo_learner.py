"""The demo's made-up learner, who takes real lessons by typing and pressing like anyone else."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from random import Random

from adapters.relay.local import local_address
from bot.chat.events import Event
from bot.chat.messages import Button, Role
from bot.conversation.state import STATE, OpenQuestion, State
from bot.learner.profile import Learner
from bot.store.steps import Changes
from bot.tutor import Tutor

DAYS = 21
DAYS_OFF = (5, 9, 10, 17)
LESSON_EVERY = 2
PLANS_ON = 14
MAX_STEPS = 200
OPENING = ("/memory add I'm a nurse, and want to read drug trials", "examples first")


class DemoLearner:
    """Gets better with practice, finds each concept harder than the last, and falls for traps."""

    def __init__(self, tutor: Tutor, rng: Random) -> None:
        self._tutor, self._rng = tutor, rng
        self._address, self._events = local_address("demo"), count()
        self._now = datetime.min.replace(tzinfo=UTC)
        self._state, self._practice, self._knew = State(), Counter[str](), False
        self._buttons: list[Button] = []
        tutor.listeners.append(self._look)

    async def study_until(self, last: date) -> Learner:
        """Study on most evenings of three weeks, and return the learner that this makes."""
        for day in (day for day in range(DAYS) if day not in DAYS_OFF):
            evening = datetime.combine(last - timedelta(days=DAYS - 1 - day), time(18), UTC)
            self._now = evening + timedelta(minutes=self._rng.randrange(120))
            for line in OPENING if day == 0 else ("/review",):
                await self._sit(line)
            if day == PLANS_ON:
                await self._sit("/plan statistics exam in three weeks, 15 minutes a day")
            if day % LESSON_EVERY == 0:
                await self._sit("/learn statistics")
        learner = (await self._tutor.deps.store.records.load(self._address)).learner
        if learner is None:
            raise RuntimeError("the demo's lessons stored nothing")
        return learner

    async def _sit(self, command: str) -> None:
        await self._do(command)
        for _ in range(MAX_STEPS):
            if asked := self._state.focused:
                await self._answer(asked)
            elif self._state.draft:
                await self._do(press=self._buttons[0])
            elif self._state.lesson:
                feelings = self._with_role(Role.CONFIDENCE)
                await self._do(press=feelings[2] if feelings else self._with_role(Role.CONTINUE)[0])
            else:
                return
        raise RuntimeError(f"the demo's `{command}` did not come to an end")

    async def _answer(self, asked: OpenQuestion) -> None:
        question = asked.question
        if asked.stage == "confidence":
            weights = (0, 2, 5, 3) if self._knew else (1, 5, 3, 1)
            await self._do(press=self._rng.choices(self._with_role(Role.CONFIDENCE), weights)[0])
        elif asked.stage == "self-grade":
            await self._do(press=self._with_role(Role.GRADE)[0 if self._knew else -1])
        else:
            self._practice[question.concept] += 1
            known = 0.98 - 0.55 * 0.85 ** self._practice[question.concept]
            hardness = question.difficulty.level + list(self._practice).index(question.concept)
            self._knew = self._rng.random() < known - 0.05 * hardness
            tested = question.tested_misconception
            trapped = [each for each in question.wrong if each.misconception == tested]
            wrong = next((each.answer for each in (*trapped, *question.wrong)), "I don't know")
            said = question.answer if self._knew else wrong
            if said in question.options:
                await self._do(press=self._with_role(Role.CHOICE)[question.options.index(said)])
            else:
                await self._do(said)

    async def _do(self, text: str = "", press: Button | None = None) -> None:
        self._now += timedelta(seconds=self._rng.randrange(12, 40))
        pressed = press.id if press else None
        event = Event(str(next(self._events)), self._now, self._address, text, pressed)
        await self._tutor.handle(event)
        snapshot = await self._tutor.deps.store.records.load(self._address)
        self._state = STATE.load(snapshot.state) if snapshot.state else State()

    def _with_role(self, role: Role) -> list[Button]:
        return [button for button in self._buttons if button.role is role]

    def _look(self, changes: Changes) -> None:
        for message in changes.messages:
            self._buttons = list(message.buttons) or self._buttons
