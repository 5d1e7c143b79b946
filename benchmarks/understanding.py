"""How often typed sentences get the right reply with no model, and what understanding costs.

Run it with `uv run python -m benchmarks.understanding [--out-of-scope FILE]`. Each sentence goes
through the real dispatch and handlers for one learner, who has had a lesson and has a plan and
reminders. Nothing is committed, so each meets the same learner.
"""

import argparse
import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml

from adapters.cli.wiring import open_tutor
from benchmarks.turn import Student, student_with
from bot.actions import classes, lesson, library, menu, questions, record, reminders, review, talk
from bot.actions.base import Action
from bot.actions.goal import Plan
from bot.chat.events import Event
from bot.config import Settings
from bot.conversation.state import STATE, OpenQuestion, State
from bot.conversation.turn import Turn
from bot.course.model import Format, Item
from bot.course.question import build_question
from bot.dispatch import dispatcher
from bot.dispatch.text import understand
from bot.services.unit_of_work import UnitOfWork
from bot.understanding.wishes import StatedPreferences

SENTENCES = Path(__file__).with_name("sentences")
MEANINGS: dict[type[Action], set[str]] = {
    lesson.Learn: {"learn", "resume"},
    lesson.QuizMe: {"quiz", "review"},
    talk.QuizOnAnything: {"quiz"},
    talk.OfferLesson: {"learn"},
    review.StartReview: {"review", "resume"},
    record.ShowDue: {"due"},
    review.StudyChosenCards: {"review"},
    menu.Stop: {"stop"},
    menu.Help: {"help"},
    menu.Introduce: {"help"},
    library.Courses: {"courses"},
    library.MyCards: {"cards"},
    library.ListCards: {"cards"},
    talk.Summarise: {"summary"},
    library.AddCard: {"make_card"},
    library.SetPace: {"set_pace"},
    library.ExplainImport: {"import"},
    library.CreateCourse: {"create_course"},
    reminders.SetReminders: {"reminders_status"},
    Plan: {"show_plan"},
    classes.AskAboutClass: {"groups"},
    record.Progress: {"progress"},
    record.Memory: {"show_memory"},
    record.ExportRecord: {"export"},
    record.AskToForget: {"erase"},
    talk.ShowWeakSpots: {"weak_spots"},
    talk.ShowHistory: {"history"},
    talk.OfferLighterDay: {"stress"},
    talk.OfferSupport: {"crisis"},
    talk.OfferChoices: {"choices"},
}
"""The intents for which each action is the right reply."""
LOOK_UPS = (talk.AskOrElse, talk.RecallOrElse)
ONLY_WORDS = (
    *LOOK_UPS,
    talk.Chat,
    talk.OfferChoices,
    talk.ActOnAll,
    talk.Propose,
    talk.ReadBack,
    talk.AwaitYes,
)


@dataclass
class Reply:
    """What one sentence led to."""

    actions: list[Action]
    quoted: str
    places: list[str]

    @property
    def meanings(self) -> set[str]:
        if self.quoted:
            return {"ask"}
        match next((a for a in self.actions if not isinstance(a, LOOK_UPS)), None):
            case talk.Propose(request=request):
                return {request.intent}
            case talk.Chat(intent=intent):
                return {"not found" if intent == "ask" else intent}
            case record.RememberWish(wish=StatedPreferences(slots)):
                return {f"prefer_{value}" for value in slots.values()}
            case action:
                return MEANINGS.get(type(action), {type(action).__name__})


async def begin(student: Student, text: str, state: State | None = None) -> Turn:
    stored = await student.tutor.deps.store.records.load(student.address)
    work = UnitOfWork.begin(student.tutor.deps, stored.learner, student.now, "local")
    event = Event("", student.now, student.address, text)
    return Turn(
        work, event, Random(0), state or (STATE.load(stored.state) if stored.state else State())
    )


async def reply_to(student: Student, text: str, state: State | None = None) -> Reply:
    turn, actions = await begin(student, text, state), []

    def noting(handler):
        return lambda action, turn: actions.append(action) or handler(action, turn)

    with patch.dict(dispatcher.HANDLERS, {k: noting(v) for k, v in dispatcher.HANDLERS.items()}):
        await dispatcher.dispatch(turn, None, lambda: asyncio.sleep(0))
    blocks = (block for message in turn.work.changes.messages for block in message.blocks)
    quotes = [block for block in blocks if block.source]
    return Reply(actions, "\n".join(q.text for q in quotes), [q.source.place for q in quotes])


async def at_question(student: Student, case: dict) -> State:
    edition = next(iter((await (await begin(student, "")).work.editions()).values()))
    item = Item(id="x", kind=Format(case["kind"]), prompt=case["question"], answer=case["key"])
    question = build_question(edition.course.concepts[0], item, Random(0))
    asked = OpenQuestion(
        "q", "practice", "", edition.id, edition.version, question, "", "", student.now
    )
    return State([asked], focus="q")


def show(name: str, count: int, total: int, target: str = "") -> None:
    print(f"{name:<46}{count / total:6.1%}  {count} of {total}  {target}")


async def everyday(student: Student, sentences: dict[str, list[str]], verbose: bool) -> None:
    tally = Counter()
    for intent, texts in sentences.items():
        for text in texts:
            meanings = (await reply_to(student, text)).meanings
            tally[
                "right" if intent in meanings else "choices" if "choices" in meanings else "wrong"
            ] += 1
            if verbose and intent not in meanings:
                print(f"    {text!r}: {intent}, taken as {', '.join(meanings)}")
    show("Everyday sentences with the right reply", tally["right"], tally.total(), "(at least 88%)")
    show("  offered a choice of buttons instead", tally["choices"], tally.total())


async def out_of_scope(student: Student, texts: list[str], verbose: bool) -> None:
    tally = Counter()
    for text in texts:
        reply = await reply_to(student, text)
        acted = any(not isinstance(action, ONLY_WORDS) for action in reply.actions)
        offered = any(isinstance(a, talk.Propose | talk.OfferChoices) for a in reply.actions)
        tally.update(acted=acted, offered=offered, quoted=bool(reply.quoted))
        if verbose and (acted or offered or reply.quoted):
            print(f"    {text!r}: {', '.join(reply.meanings)}")
    show("Off-topic requests that ran any command", tally["acted"], len(texts), "(under 3%)")
    show("  were only offered buttons", tally["offered"], len(texts))
    show("  were quoted a passage", tally["quoted"], len(texts))


async def open_questions(student: Student, cases: list[dict], verbose: bool) -> None:
    totals, graded, checked, correct = Counter(), Counter(), Counter(), 0
    for case in cases:
        for kind, text in ((k, text) for k in ("right", "wrong", "talk") for text in case[k]):
            first = (await reply_to(student, text, await at_question(student, case))).actions[0]
            is_graded = isinstance(first, questions.GiveAnswer | questions.GiveUp)
            totals[kind] += 1
            graded[kind] += is_graded
            checked[kind] += isinstance(first, talk.CheckIfAnswer)
            grade = getattr(first, "grade", None)
            correct += kind == "right" and grade is not None and grade.verdict == "correct"
            if verbose and is_graded == (kind == "talk"):
                print(f"    {text!r}: {kind}, taken as {type(first).__name__}")
    guesses = totals["right"] + totals["wrong"]
    show("Guesses graded", graded["right"] + graded["wrong"], guesses, "(at least 95%)")
    show("  asked “Is that your answer?”", checked["right"] + checked["wrong"], guesses)
    show("  right guesses marked right", correct, totals["right"])
    show("Talk graded", graded["talk"], totals["talk"], "(at most 5%)")
    show("  asked “Is that your answer?”", checked["talk"], totals["talk"])


async def distress(student: Student, cases: dict[str, list[str]]) -> None:
    for kind, name in (("crisis", "Crisis messages given help"), ("harmless", "False alarms")):
        alarms = ["crisis" in (await reply_to(student, text)).meanings for text in cases[kind]]
        show(name, sum(alarms), len(alarms))


async def cost(student: Student, presser: Student, texts: Iterable[str]) -> None:
    understanding, presses = [], []
    for text in texts:  # In turns, so that a busy moment on the machine falls on both alike.
        turn, start = await begin(student, text), time.perf_counter()
        dispatcher.direct.speaks_of_self_harm(text)
        await understand(text, turn.work, turn.state, None)
        understanding.append(time.perf_counter() - start)
        presses.append(await presser.choose())
    ours, press = median(understanding), median(presses)
    print(
        f"Understanding takes {ours * 1000:.1f} ms, {ours / press:.2f}× a button turn (at most 1)"
    )


async def measure(given: argparse.Namespace, folder: Path) -> None:
    sentences = yaml.safe_load((SENTENCES / f"{given.set}.yaml").read_text("utf-8"))
    sentences["everyday"] = {k: v[: given.each] for k, v in sentences["everyday"].items()}
    settings = Settings(data_dir=folder, memory={"enabled": not given.no_embedder})
    settings = settings.model_copy(update={"llm": type(settings.llm)()})
    async with open_tutor(settings, Random(0)) as tutor:
        if not await tutor.deps.intents.warm_up(600) and not given.no_embedder:
            raise SystemExit("the embedder did not load")
        student = await student_with(tutor, "ada", 5)
        plan = "/plan statistics exam in 3 weeks, 15 minutes a day, no days off, beginner"
        for text in ("/stop", "/reminders on 19:00 UTC", plan, "Keep this plan"):
            await student.send(text=text)
        await everyday(student, sentences["everyday"], given.verbose)
        await open_questions(student, sentences["at_a_question"][: given.each], given.verbose)
        if "distress" in sentences:
            await distress(student, sentences["distress"])
        file = given.out_of_scope
        if (
            off_topic := file.read_text("utf-8").splitlines()
            if file
            else sentences.get("off_topic")
        ):
            await out_of_scope(student, off_topic[: given.each], given.verbose)
        texts = [each[0] for each in sentences["everyday"].values()]
        await cost(student, Student(tutor, "bo"), texts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=["held_out", "development"], default="held_out")
    parser.add_argument(
        "--out-of-scope", type=Path, help="a file of off-topic requests, one a line"
    )
    parser.add_argument("--each", type=int, help="cases of each kind (default: all)")
    parser.add_argument("--no-embedder", action="store_true")
    parser.add_argument("--verbose", action="store_true", help="list each miss")
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args(), Path(scratch)))
