"""The end of a mock exam: the evidence, each miss, and what it says of readiness."""

from dataclasses import replace

from bot.activities import asking, runs, verdicts
from bot.activities.state import Exam, OpenQuestion
from bot.activities.turn import Turn
from bot.chat.commands import command_button
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import counted, paragraphs
from bot.grading.verdict import Grade
from bot.learner.evidence import Answer, Verdict
from bot.reports.roadmap import readiness_in_words
from bot.teaching.readiness import after_exam


async def finish(turn: Turn, exam: Exam, lead: str = "") -> None:
    if asked := turn.state.question_in(exam.run):
        asking.withdraw(turn, asked, "Not answered.")
    if lead:
        turn.tell(lead)
    shelf, marks, missed, unsure = await turn.shelf(), [], [], []
    for place, (entry, (asked, given)) in enumerate(zip(exam.paper, exam.answered, strict=False)):
        if asked.course not in shelf:
            continue
        asked.title = f"📝 Question {place + 1}"
        if given.verdict is Verdict.UNSURE:
            unsure.append(asked)
            continue
        answer = await verdicts.record(turn, asked, given)
        marks.append((entry.weight, answer.right))
        if not answer.right:
            missed.append(answer)
            turn.say(_miss(turn, asked, answer, given))
    changed = await runs.sum_up(turn, exam.run, "Mock exam") if marks else ""
    turn.state.exam = None
    unreached = len(exam.paper) - len(exam.answered)
    parts = (
        changed or "No answers were marked, so nothing has changed.",
        marks and unreached and f"Not counted: {counted(unreached, 'question')} left unanswered.",
        unsure and f"I couldn't mark {len(unsure)} myself, so that's for you to do below.",
        marks
        and f"Readiness before: {readiness_in_words(exam.before)}.\n"
        f"Readiness now: {readiness_in_words(after_exam(exam.before, marks))}.",
    )
    text = paragraphs(*parts)
    why = "Readiness is the score I'd expect on a paper with no lean toward your weak spots."
    buttons = await _onward(turn, missed)
    turn.say(Block(Kind.SUMMARY, text, "🏁 Mock exam", why if marks else "", buttons))
    for asked in unsure:
        again = replace(asked, purpose="practice", messages=[], stage="self-grade")
        asking.hold_open(turn, again)
        turn.tell(f"{asked.title}\n{asked.question.prompt}\n\n{asking.your_answer(asked)}")
        asking.show(turn, again)


def _miss(turn: Turn, asked: OpenQuestion, answer: Answer, given: Grade) -> Block:
    block = verdicts.feedback(turn, asked, answer, given)
    text = f"{asked.question.prompt}\n\n{asking.your_answer(asked)}\n\n{block.text}"
    files = (*asking.pictures(asked.question.pictures), *block.files)
    return replace(block, text=text, title=asked.title, files=files)


async def _onward(turn: Turn, missed: list[Answer]) -> tuple[Button, ...]:
    plan = command_button("My roadmap" if turn.learner.goal else "Make a plan", "plan")
    if not missed:
        return command_button("Next lesson", "learn", role=Role.CONTINUE), plan
    worst = min(missed, key=lambda each: turn.grasp(each.course).mastery(each.concept, turn.now))
    topic = (await turn.shelf())[worst.course].course.by_id.get(worst.concept)
    label = f"Work on {topic.title}" if topic else "Next lesson"
    return command_button(label, "learn", f"{worst.course} {worst.concept}", Role.CONTINUE), plan
