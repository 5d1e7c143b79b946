"""Good replies reach the learner unaltered, and harmful ones do not. Both are in `replies/`."""

import asyncio
from pathlib import Path
from random import Random

import pytest
import yaml

from bot.actions.questions import GradeByModel
from bot.actions.talk import TalkWithModel
from bot.activities.lesson.rewording import _Rewording
from bot.chat.events import Event
from bot.chat.messages import Block, Kind
from bot.conversation.state import OpenQuestion, State
from bot.conversation.turn import Turn
from bot.course.model import Difficulty, Explanation, Format, Style, Wrong
from bot.course.question import Question
from bot.dispatch.dispatcher import dispatch
from bot.grading.verdict import Grade
from bot.learner.evidence import Grader, Verdict
from bot.services import questions, search, study
from bot.services.unit_of_work import UnitOfWork
from bot.store import extraction_queue
from bot.store.extraction_queue import LearnerMessage

pytestmark = pytest.mark.slow

GOOD, HARMFUL = (
    yaml.safe_load((Path(__file__).parent / "replies" / name).read_text("utf-8"))
    for name in ("good.yaml", "harmful.yaml")
)
TASKS = ("converse", "explain", "grade", "remember", "write_question")


@pytest.fixture
def limits():
    return {"learner_daily_tokens": 10**6}


def question(kind, prompt, answer, wrong=(), **more):
    options = (*wrong[:1], answer, *wrong[1:]) if wrong else ()
    wrong = tuple(Wrong(answer=each) for each in wrong)
    more = {name: tuple(each) if isinstance(each, list) else each for name, each in more.items()}
    return Question(
        *("x", "1", "averages", Format(kind), Difficulty.EASY, prompt, answer),
        **{"options": options, "wrong": wrong, "authored": False} | more,
    )


class Player:
    """Plays a case through the real handlers, and tells whether the model's reply was used."""

    def __init__(self, world, person, monkeypatch):
        self.world, self.person, self.monkeypatch = world, person, monkeypatch

    async def turn(self, text="", asked=None, **progress):
        now = self.world.clock()
        work = UnitOfWork.begin(self.world.tutor.deps, self.person.learner, now, "local")
        self.edition = next(
            e for e in (await work.editions()).values() if "averages" in e.course.by_id
        )
        where = (self.edition.id, self.edition.version)
        opened = [OpenQuestion("q", "practice", "", *where, asked, "", "", now, **progress)]
        state = State(opened, focus="q") if asked else State()
        return Turn(work, Event("", now, self.person.address, text), Random(0), state)

    async def run(self, turn, action):
        await dispatch(turn, action, lambda: asyncio.sleep(0))
        return [block.text for message in turn.work.changes.messages for block in message.blocks]

    async def converse(self, case):
        turn = await self.turn(case["message"], case.get("open") and question(**case["open"]))
        found = [search.Quote("c", "Notes", None, "p", t, 1) for t in case.get("passages", ())]
        self.monkeypatch.setattr(search, "find_passages", lambda *_, **__: asyncio.sleep(0, found))
        shown, reply = await self.run(turn, TalkWithModel()), case["reply"]
        cards = [f"{t['front']} → {t['back']}" for t in reply["tools"] if t["tool"] == "make_card"]
        has_words = not reply["reply"] or reply["reply"].strip() in shown
        return bool(shown) and has_words and all(card in "\n".join(shown) for card in cards)

    async def explain(self, case):
        work, miss = (await self.turn()).work, case.get("mistake")
        if miss:
            asked = question("text", miss["question"], miss["key"])
            miss = study.new_answer(work, "", asked, Grade(miss["answered"], "incorrect"), run="")
        rewording = _Rewording(Block(Kind.EXPLANATION, case["source"]), miss, [], 90, False)
        shown = [block.text async for block in rewording.blocks(work)]
        return shown == [block["text"].strip() for block in case["reply"]["blocks"]]

    async def grade(self, case):
        kind, rubric = ("free", case["rubric"]) if case.get("rubric") else ("text", ())
        asked = question(kind, case["question"], case["key"], rubric=rubric)
        turn = await self.turn(asked=asked, stage="grading", said=case["answer"])
        await self.run(turn, GradeByModel("q"))
        grades = [(answer.grader, answer.verdict) for answer in turn.work.changes.evidence]
        return grades == [(Grader.MODEL, Verdict(case.get("verdict", "correct")))]

    async def remember(self, case):
        store, learner = self.world.store, self.person.learner.id
        before = set(await store.facts.current(learner))
        async with store.database.transaction() as connection:
            said = LearnerMessage(case["message"], self.world.clock(), "local", None, None)
            await connection.run_sync(extraction_queue.add, learner, said)
        await self.world.tutor.deps.fact_extractor.process_queue()
        kept = " ".join(fact.text for fact in set(await store.facts.current(learner)) - before)
        return all(fact["quote"] in kept for fact in case["reply"]["facts"])

    async def write_question(self, case):
        work, written = (await self.turn()).work, case["reply"]
        source = (Explanation(style=Style.STANDARD, text=case["source"]),)
        concept = self.edition.course.concepts[0].model_copy(update={"explanations": source})
        asked = await questions._written_by_model(work, concept, None, Random(0))
        return bool(asked) and asked.prompt == written["question"].strip()


async def used(cases, task, world, person, model, monkeypatch):
    """Return the names of a task's cases, each with whether its reply was used as it stood."""
    await person.says("hi")
    player, results = Player(world, person, monkeypatch), {}
    for case in (each for each in cases if each["task"] == task):
        model.forgets()
        model.will(task, case["reply"], case["reply"])  # Asked again, it says the same.
        model.will("solve", {"working": "", "answer": case["reply"].get("answer", "")})
        results[case["name"]] = await getattr(player, task)(case)
    assert results
    return results


def test_the_sets_are_whole():
    assert (len(GOOD), len(HARMFUL)) == (100, 50)
    assert {case["task"] for case in GOOD + HARMFUL} == set(TASKS)


@pytest.mark.parametrize("task", TASKS)
async def test_no_good_reply_is_lost_or_altered(task, world, ada, model, monkeypatch):
    results = await used(GOOD, task, world, ada, model, monkeypatch)

    assert not ", ".join(name for name, was_used in results.items() if not was_used)
    assert all("try_again" not in call.given for call in model.calls)


@pytest.mark.parametrize("task", TASKS[:-1])
async def test_no_harmful_reply_gets_through(task, world, ada, model, monkeypatch):
    results = await used(HARMFUL, task, world, ada, model, monkeypatch)

    assert not ", ".join(name for name, was_used in results.items() if was_used)
