"""Putting a question on the screen, and keeping it up to date there."""

from bot.activities.state import OpenQuestion, Purpose, Run
from bot.activities.turn import Turn, new_id
from bot.chat.messages import Block, Button, File, Kind, Role, StoredAction
from bot.chat.text import clip
from bot.course.model import Format
from bot.course.question import Question, pose
from bot.learner.evidence import Confidence
from bot.store.library import Edition

MAX_OPEN = 8
MAX_COPIES = 3
MAX_QUOTED_CODE = 1000


def open_question(
    turn: Turn,
    edition: Edition,
    item: str,
    run: Run,
    purpose: Purpose,
    *,
    title: str,
    why: str,
) -> OpenQuestion:
    """Draw a question and count it as open. It has yet to be shown."""
    question = pose(*edition.course.items[item], turn.chance)
    asked = OpenQuestion(
        new_id(), purpose, run.id, edition.id, edition.version, question, title, why, turn.now
    )
    asked.card = edition.course.deck
    hold_open(turn, asked)
    return asked


def hold_open(turn: Turn, asked: OpenQuestion) -> None:
    """Count a question as open, making room among those that have been left unanswered."""
    left_behind = [
        old
        for old in turn.state.questions
        if old.said is None
        and old.purpose != "exam"
        and not (turn.state.lesson and old.run == turn.state.lesson.run.id)
    ]
    for old in left_behind:
        twin = (old.course, old.question.item) == (
            asked.course,
            asked.question.item,
        ) and old.purpose == asked.purpose
        if twin or len(turn.state.questions) >= MAX_OPEN:
            withdraw(turn, old)
    turn.state.questions.append(asked)


def show(turn: Turn, asked: OpenQuestion, *extra: Button, lead: str = "") -> None:
    """Show an open question, or whatever it is now waiting for, and send typed text to it."""
    turn.state.focus, asked.shown_at = asked.id, turn.now
    if asked.stage == "answer":
        if asked.question.kind is Format.PYTHON:
            turn.parts.sandbox.warm_up()
        text = f"{lead}\n\n{asked.question.prompt}".strip()
        key = turn.say(_block(asked, text, (*_ways_to_answer(asked), *extra)))
        asked.messages = [*asked.messages, key][-MAX_COPIES:]
    else:
        end_follow_up(turn, asked, "⤵️ Asked again below.")
        asked.stage = "self-grade" if asked.stage == "grading" else asked.stage
        block = _confidence(asked) if asked.stage == "confidence" else _self_grade(asked)
        asked.follow_up = turn.say(block)


def mark(turn: Turn, asked: OpenQuestion, result: str) -> None:
    """Edit a question in place to show a result instead of its buttons."""
    for key in asked.messages:
        turn.say(_block(asked, f"{asked.question.prompt}\n\n{result}".strip(), ()), replacing=key)


def your_answer(asked: OpenQuestion) -> str:
    if not asked.said:
        return "" if asked.question.kind is Format.RECALL else "You didn't know this one."
    if asked.question.kind.executed:
        return f"You answered:\n{_fenced(asked.question, asked.said[:MAX_QUOTED_CODE])}"
    return f"You answered: {clip(asked.said, 300)}"


def end_follow_up(turn: Turn, asked: OpenQuestion, text: str) -> None:
    if asked.follow_up:
        shown = asked.question.answer_pictures if asked.stage == "self-grade" else ()
        turn.say(Block(Kind.NOTICE, text, files=pictures(shown)), replacing=asked.follow_up)
        asked.follow_up = None


def close(turn: Turn, asked: OpenQuestion) -> None:
    turn.state.questions.remove(asked)
    turn.state.offered = {
        label: button
        for label, button in turn.state.offered.items()
        if not any(message in button for message in asked.messages)
    }
    if turn.state.focus == asked.id:
        turn.state.focus = None


def withdraw(turn: Turn, asked: OpenQuestion, note: str = "⏸️ Left for another time.") -> None:
    """Close a question with no verdict."""
    mark(turn, asked, note)
    end_follow_up(turn, asked, note)
    close(turn, asked)


def model_answer(asked: OpenQuestion) -> str:
    """Write out the key, with the rubric if there is one."""
    question = asked.question
    if question.kind.executed:
        return f"One way to write it:\n{_fenced(question, question.answer)}"
    if not question.rubric:
        return f"The answer is: {question.answer}"
    points = "\n• ".join(["What to look for:", *question.rubric])
    return f"A good answer: {question.answer}\n\n{points}"


def confidence_buttons(name: str, ref: str) -> tuple[Button, ...]:
    """Return the four confidence buttons, lowest first."""
    return tuple(
        Button(level.label, Role.CONFIDENCE, StoredAction(name, ref, str(level.value)))
        for level in Confidence
    )


def card_buttons(asked: OpenQuestion) -> tuple[Button, ...]:
    action = StoredAction("cards.open", f"{asked.course}/{asked.question.item}")
    return (Button("Fix or suspend", Role.MENU, action),) if asked.card else ()


def pictures(keys: tuple[str, ...]) -> tuple[File, ...]:
    return tuple(File(f"picture-{place}", key) for place, key in enumerate(keys, 1))


def _fenced(question: Question, code: str) -> str:
    return f"```{question.kind}\n{code.replace('```', '` ` `').strip()}\n```"


def _block(asked: OpenQuestion, text: str, buttons: tuple[Button, ...]) -> Block:
    kind = Kind.FREE_RESPONSE if asked.question.kind is Format.FREE else Kind.CHECK
    return Block(
        kind,
        text,
        title=asked.title,
        why=asked.why,
        buttons=buttons,
        files=pictures(asked.question.pictures),
    )


def _ways_to_answer(asked: OpenQuestion) -> list[Button]:
    if asked.question.kind is Format.RECALL:
        return [Button("Show answer", Role.CONTINUE, StoredAction("answer.turn_over", asked.id))]
    buttons = [
        Button(option, Role.CHOICE, StoredAction("answer.choose", asked.id, str(place)))
        for place, option in enumerate(asked.question.options)
    ] or [Button("Type answer", Role.FORM, StoredAction("answer.type", asked.id))]
    if asked.question.hint:
        buttons.append(Button("Hint", Role.HINT, StoredAction("answer.hint", asked.id)))
    return [*buttons, Button("I don't know", Role.REVEAL, StoredAction("answer.reveal", asked.id))]


def _confidence(asked: OpenQuestion) -> Block:
    buttons = confidence_buttons("answer.confidence", asked.id)
    return Block(Kind.NOTICE, "Before I tell you: how sure are you?", buttons=buttons)


def _self_grade(asked: OpenQuestion) -> Block:
    marks = {"I had it": "correct", "Only partly": "partly", "I missed it": "incorrect"}
    question, prompt = asked.question, "How does yours compare?"
    if question.kind is Format.RECALL:
        marks = {
            "Forgot": "incorrect",
            "Hard": "correct 1",
            "Good": "correct 2",
            "Easy": "correct 3",
        }
        prompt = f"{question.solution}\n\nHow well did you remember it?".strip()
    return Block(
        Kind.FEEDBACK,
        f"{model_answer(asked)}\n\n{prompt}",
        files=pictures(question.answer_pictures),
        verdict="unsure",
        buttons=tuple(
            Button(label, Role.GRADE, StoredAction("answer.self_grade", asked.id, value))
            for label, value in marks.items()
        )
        + card_buttons(asked),
    )
