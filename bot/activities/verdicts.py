"""Giving a verdict: the evidence, the feedback, and the question's last edit."""

from bot.activities import asking, runs
from bot.activities.state import OpenQuestion
from bot.activities.turn import Turn, new_id
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.course.model import Format
from bot.grading.grader import Grade
from bot.learner.evidence import Answer, Confidence, Grader, Verdict

PRAISE = ("Right.", "That's it.", "Yes.", "Exactly.", "Correct.")


async def settle(
    turn: Turn, asked: OpenQuestion, given: Grade, grader: Grader = Grader.CODE
) -> Answer:
    """Record an answer, close its question, and tell the learner how it went."""
    answer = await record(turn, asked, given, grader)
    asking.mark(turn, asked, f"{'✅' if answer.right else '❌'} {asking.your_answer(asked)}")
    asking.close(turn, asked)
    if asked.question.kind is not Format.RECALL or not answer.right:
        turn.say(feedback(turn, asked, answer, given))
    return answer


async def record(
    turn: Turn, asked: OpenQuestion, given: Grade, grader: Grader = Grader.CODE, named: str = ""
) -> Answer:
    """Record an answer without a word."""
    question = asked.question
    answer = Answer(
        id=named or new_id(),
        at=turn.now,
        day=turn.today,
        course=asked.course,
        concept=question.concept,
        item=question.item,
        version=question.version,
        difficulty=question.difficulty,
        trap=question.trap,
        misconception=given.wrong.misconception if given.wrong else None,
        shown=question.prompt,
        options=question.options,
        key=question.answer,
        authored=question.authored,
        said=given.said,
        verdict=given.verdict,
        grader=grader,
        confidence=asked.confidence,
        help=asked.help,
        run=asked.run,
        platform=turn.where.platform,
    )
    await runs.count_answer(turn, asked, answer)
    return answer


async def put_away(turn: Turn, asked: OpenQuestion) -> None:
    """Close a question that is being left. An answer that was already given still counts."""
    given = await turn.grade(asked.question, asked.said) if asked.said else None
    if given and given.verdict is not Verdict.UNSURE:
        asking.end_follow_up(turn, asked, "I counted your answer without a confidence rating.")
        await settle(turn, asked, given)
    else:
        asking.withdraw(turn, asked)


def feedback(turn: Turn, asked: OpenQuestion, answer: Answer, given: Grade) -> Block:
    question = asked.question
    if answer.grader is Grader.SELF:
        parts = [
            "✅ Counted as right." if answer.right else "Thanks for being honest. It'll be back."
        ]
    elif given.notes and answer.grader is Grader.MODEL:
        heading = "✅ That covers it." if answer.right else "❌ Not all there yet."
        parts = [f"{heading}\n{given.notes}", f"A good answer: {question.answer}"]
    elif answer.right:
        parts = [f"✅ {turn.chance.choice(PRAISE)} {question.solution}", given.notes]
        if question.kind.executed and given.said.split() != question.answer.split():
            parts.append(asking.model_answer(asked))
    else:
        aimed = given.wrong.feedback if given.wrong else ""
        parts = [
            f"❌ Not quite. {aimed}" if given.said else "That's fine: now you'll know.",
            given.notes,
            f"{asking.model_answer(asked)}\n{question.solution}",
        ]
    if answer.right and answer.confidence is Confidence.NO_IDEA:
        parts.append("Since that was a guess, I'll ask it again soon.")
    slip = turn.grasp(asked.course).ledger.get(question.trap or "")
    if slip and slip.resolved_by == answer.id:
        parts.append("🎉 That trap caught you before, and this time you walked past it.")
    text = "\n\n".join(part.strip() for part in parts if part)
    buttons = _buttons(turn, asked, answer)
    files = () if answer.grader is Grader.SELF else asking.pictures(question.answer_pictures)
    return Block(Kind.FEEDBACK, text, verdict=answer.verdict, buttons=buttons, files=files)


def _buttons(turn: Turn, asked: OpenQuestion, answer: Answer) -> tuple[Button, ...]:
    buttons = []
    typed = answer.said and asked.question.kind is not Format.CHOICE
    if typed and not answer.right and answer.grader is not Grader.SELF:
        buttons.append(
            Button("I was right", Role.DISPUTE, StoredAction("answer.dispute", answer.id))
        )
    if answer.right and answer.grader is Grader.MODEL:
        buttons.append(
            Button("I was wrong", Role.DISPUTE, StoredAction("answer.dispute", answer.id, "wrong"))
        )
    if not answer.right and asked.purpose != "lesson" and turn.parts.model.available:
        buttons.append(Button("Explain", Role.MENU, StoredAction("wording.ask", answer.id)))
    if not answer.right and answer.grader is not Grader.SELF:
        buttons += asking.card_buttons(asked)
    return tuple(buttons)
