"""Everything that a learner can do with a question."""

from contextlib import suppress

from bot.activities import asking, lesson, menu, review, runs, verdicts
from bot.activities.goal import exam
from bot.activities.state import OpenQuestion
from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.messages import Button, Role, StoredAction
from bot.course.model import Format
from bot.grading import rubric
from bot.grading.grader import Grade
from bot.grading.remarks import Remark, remark
from bot.learner.evidence import Confidence, Grader, Help, Regrade, Verdict
from bot.llm.model import ModelError
from bot.llm.tasks import GRADE

HOW_TO_ANSWER = {
    Format.CHOICE: "Pick an option, or type its letter.",
    Format.NUMBER: "Send one number, like 12.5 or 3/4.",
    Format.TEXT: "Type your answer.",
    Format.FREE: "Answer in a sentence or two.",
    Format.RECALL: "Think of the answer, then press “Show answer”.",
    Format.INTERVAL: "Send both ends, like 46.1 to 53.9.",
    Format.EXPRESSION: "Send an expression, like 2x + 1.",
    Format.SQL: "Send one SELECT query, as text or as a file.",
    Format.PYTHON: "Send the whole function, as text or as a file.",
}
SETTING_UP = "⏳ Got your code. I'm setting up Python, which takes about a minute, just this once."


async def attempt(turn: Turn, asked: OpenQuestion, text: str) -> bool:
    """Take typed text as an answer if it is one, and tell whether it was."""
    if await turn.parts.sandbox.must_wait(asked.question, text):
        turn.tell(SETTING_UP)
        turn.changes.then = StoredAction("answer.run", asked.id, text)
        return True
    return await _attempt(turn, asked, text)


async def _attempt(turn: Turn, asked: OpenQuestion, text: str) -> bool:
    said, question = remark(text), asked.question
    given = await turn.grade(question, text)
    if given and given.ask and not said:
        turn.tell(given.ask)
    # An option, or a right answer, is an answer even if it reads like a remark.
    elif given and (not said or question.options or given.verdict is Verdict.CORRECT):
        await _answered(turn, asked, given)
    elif said is Remark.DONT_KNOW:
        await _settle(turn, asked, Grade("", Verdict.INCORRECT))
    else:
        return False
    return True


def nudge(turn: Turn, asked: OpenQuestion, text: str) -> None:
    """Reply to text that is not an answer, leaving the question open."""
    if asked.stage != "answer":
        asking.show(turn, asked)
        return
    how = HOW_TO_ANSWER[asked.question.kind]
    match remark(text):
        case Remark.QUESTION | Remark.LOST if asked.purpose == "exam":
            turn.tell(f"I can't help during the exam, but we'll go over it afterwards. {how}")
        case Remark.QUESTION | Remark.LOST as said:
            lead = "No problem:" if said is Remark.LOST else "I can't chat freely just now, but"
            ways = "Hint gives a nudge, and " if asked.question.hint else ""
            turn.tell(f"{lead} {ways}“I don't know” shows the working. The question is still open.")
        case Remark.GREETING:
            asking.show(turn, asked, lead="Hello! This is where we'd got to.")
        case Remark.PLEASANTRY:
            turn.tell(f"Take your time. {how}")
        case _:
            turn.tell(f"I couldn't read that as an answer, so it hasn't counted. {how}")


async def _choose(turn: Turn, action: StoredAction) -> None:
    asked = _open(turn, action, "answer")
    await attempt(turn, asked, asked.question.options[int(action.value)])


async def _type(turn: Turn, action: StoredAction) -> None:
    asked = _open(turn, action, "answer")
    turn.state.focus = asked.id
    if not turn.event.press or not turn.event.text.strip():
        turn.tell(HOW_TO_ANSWER[asked.question.kind])
    elif not await attempt(turn, asked, turn.event.text):
        nudge(turn, asked, turn.event.text)


async def _run(turn: Turn, action: StoredAction) -> None:
    asked = _open(turn, action, "answer")
    if not await _attempt(turn, asked, action.value):
        nudge(turn, asked, action.value)


async def _hint(turn: Turn, action: StoredAction) -> None:
    asked = _open(turn, action, "answer")
    asked.help, turn.state.focus = asked.help or Help.HINT, asked.id
    turn.tell(f"🔎 {asked.question.hint}")


async def _reveal(turn: Turn, action: StoredAction) -> None:
    await _settle(turn, _open(turn, action, "answer"), Grade("", Verdict.INCORRECT))


async def _turn_over(turn: Turn, action: StoredAction) -> None:
    await _answered(turn, _open(turn, action, "answer"), Grade("", Verdict.UNSURE))


async def _confidence(turn: Turn, action: StoredAction) -> None:
    asked = _open(turn, action, "confidence")
    asked.confidence = Confidence(int(action.value))
    asking.end_follow_up(turn, asked, f"How sure were you? {asked.confidence.label}.")
    said = asked.said or ""
    given = await turn.grade(asked.question, said)
    await _answered(turn, asked, given or Grade(said, Verdict.UNSURE))


async def _self_grade(turn: Turn, action: StoredAction) -> None:
    asked = _open(turn, action, "self-grade")
    asking.end_follow_up(
        turn, asked, f"{asking.model_answer(asked)}\n{asked.question.solution}".strip()
    )
    mark, _, ease = action.value.partition(" ")
    if ease:
        asked.confidence = Confidence(int(ease))
    verdict = Verdict.CORRECT if mark == "correct" else Verdict.INCORRECT
    await _settle(turn, asked, Grade(asked.said or "", verdict), Grader.SELF)


async def _dispute(turn: Turn, action: StoredAction) -> None:
    answer = await turn.answer(action.ref)
    right = action.value != "wrong"
    if answer is None or answer.right == right:
        raise StaleError("That one has already been changed.")
    verdict = Verdict.CORRECT if right else Verdict.INCORRECT
    regrade = Regrade(
        id=new_id(), at=turn.now, answer=answer.id, verdict=verdict, grader=Grader.SELF
    )
    before = turn.grasp(answer.course)
    await turn.amend(regrade, answer.course, answer.item)
    await runs.count_overturned(turn, answer, before)
    turn.redraw()
    turn.tell(f"Changed: that now counts as {'right' if right else 'wrong'}, as marked by you.")


async def _model_grade(turn: Turn, action: StoredAction) -> None:
    if (asked := turn.state.question(action.ref)) is None or asked.stage != "grading":
        return
    question, said = asked.question, asked.said or ""
    given = Grade(said, Verdict.UNSURE)
    with suppress(ModelError):
        graded = await turn.model.ask(GRADE, rubric.to_grade(question, said))
        given = rubric.from_credits(question, said, graded.criteria)
    if given.verdict is Verdict.UNSURE:
        asking.show(turn, asked)
    else:
        await _settle(turn, asked, given, Grader.MODEL)


async def _answered(turn: Turn, asked: OpenQuestion, given: Grade) -> None:
    """Take an answer to its next stage: a confidence, a self-grade, or the verdict."""
    if asked.purpose == "exam":
        await exam.answered(turn, asked, given)
        return
    first_time, asked.said = asked.said is None, given.said
    kind = asked.question.kind
    if kind is Format.RECALL:
        asked.stage = "self-grade"
    elif asked.purpose == "review" and asked.confidence is None:
        asked.stage = "confidence"
    elif given.verdict is Verdict.UNSURE:
        if given.notes:
            turn.tell(given.notes)
        readable = not kind.executed and len(given.said) <= rubric.MAX_ANSWER
        by_model = readable and await turn.model.is_open()
        asked.stage = "grading" if by_model else "self-grade"
    else:
        await _settle(turn, asked, given)
        return
    if first_time:
        asking.mark(turn, asked, asking.your_answer(asked))
    if asked.stage == "grading":
        turn.changes.then = StoredAction("answer.model_grade", asked.id)
    else:
        asking.show(turn, asked)


async def _settle(
    turn: Turn, asked: OpenQuestion, given: Grade, grader: Grader = Grader.CODE
) -> None:
    if asked.purpose == "exam":
        await exam.answered(turn, asked, given)
        return
    answer = await verdicts.settle(turn, asked, given, grader)
    if asked.purpose == "practice":
        another = Button("Another", Role.MENU, StoredAction("fresh.question"))
        turn.tell("What next?", *menu.ways_on(turn)[:1], another)
    else:
        await (lesson if asked.purpose == "lesson" else review).answered(turn, asked, answer)


def _open(turn: Turn, action: StoredAction, stage: str) -> OpenQuestion:
    asked = turn.state.question(action.ref)
    if asked is None:
        raise StaleError("That question is closed, so nothing has changed.")
    if asked.stage != stage:
        raise StaleError("I already have your answer to that one.")
    return asked


ACTIONS: Handlers = {
    "answer.choose": _choose,
    "answer.type": _type,
    "answer.run": _run,
    "answer.hint": _hint,
    "answer.reveal": _reveal,
    "answer.turn_over": _turn_over,
    "answer.confidence": _confidence,
    "answer.self_grade": _self_grade,
    "answer.model_grade": _model_grade,
    "answer.dispute": _dispute,
}
