"""What a channel means for one learner's own record and DM."""

from datetime import date
from statistics import mode

from bot.activities import menu, reminders, runs, verdicts
from bot.activities.asking import pictures
from bot.activities.state import OpenQuestion
from bot.activities.turn import Handlers, Turn, new_id
from bot.chat.commands import COMMANDS, command, command_button
from bot.chat.days import spelt
from bot.chat.messages import Block, Kind, Role, StoredAction
from bot.chat.text import clip
from bot.grading.grader import Grade
from bot.learner.evidence import Verdict, Void
from bot.learner.play import Round, Vote


async def _played(turn: Turn, _: StoredAction) -> None:
    played = await turn.store.rooms.round(turn.event.text)
    if played is None or played.status != "closed":
        return
    for _who, vote in await turn.store.rooms.ballots([played], turn.learner.id):
        if vote.verdict is not Verdict.UNSURE:
            asked = OpenQuestion(
                played.id,
                "quiz",
                played.quiz,
                played.course,
                played.edition,
                played.question,
                title="",
                why="",
                shown_at=played.at,
            )
            await verdicts.record(turn, asked, _grade(played, vote), named=vote.id)


async def _voided(turn: Turn, _: StoredAction) -> None:
    if answer := await turn.answer(turn.event.text):
        before = turn.grasp(answer.course)
        void = Void(id=new_id(), at=turn.now, answer=answer.id)
        await turn.amend(void, answer.course, answer.item)
        await runs.restate_traps(turn, answer, before)


async def _missed(turn: Turn, _: StoredAction) -> None:
    rooms = turn.store.rooms
    played = [
        each for each in await rooms.rounds_of_quiz(turn.event.text) if each.status == "closed"
    ]
    votes = {vote.round: vote for _, vote in await rooms.ballots(played, turn.learner.id)}
    missed = [each for each in played if each.id in votes and not votes[each.id].right]
    for place, each in enumerate(missed, 1):
        given = _grade(each, votes[each.id])
        parts = (
            each.question.prompt,
            f"❌ You said: {clip(given.said, 200)}\n{given.wrong.feedback if given.wrong else ''}",
            f"✅ The answer is: {each.question.answer}\n\n{each.question.solution}",
        )
        text = "\n\n".join(part.strip() for part in parts)
        title = "🎲 From the quiz" + (f" · {place} of {len(missed)}" if missed[1:] else "")
        files = pictures((*each.question.pictures, *each.question.answer_pictures))
        turn.say(Block(Kind.EXPLANATION, text, title=title, files=files))
    if missed:
        outlook, offer = await reminders.outlook(turn)
        concept = mode(each.question.concept for each in missed)
        course = (await turn.store.library.edition(missed[0].course, missed[0].edition)).course
        label, topic = f"Learn: {course.by_id[concept].title}", f"{missed[0].course} {concept}"
        lesson = command_button(label, "learn", topic, Role.CONTINUE)
        turn.tell(
            f"What you missed will come back in your reviews. {outlook}".strip(), lesson, *offer
        )


async def _assigned(turn: Turn, _: StoredAction) -> None:
    course, due = turn.event.text.split()
    if edition := (await turn.shelf()).get(course):
        share = "met every card" if edition.course.deck else "passed a lesson on each topic"
        turn.tell(
            f"📌 {edition.course.title} is due {spelt(date.fromisoformat(due))}. "
            f"It's finished once you've {share}.",
            command_button("Start", "learn", course, Role.CONTINUE),
            command_button("Plan my days", "plan", f"{edition.course.name} by {due}"),
        )


async def _invited(turn: Turn, _: StoredAction) -> None:
    turn.changes.then = command("learn", turn.event.text)


async def _not_here(turn: Turn, action: StoredAction) -> None:
    text = f"{turn.spell(action.name)} is for a channel that I'm in. Here, it's just us."
    turn.tell(text, *menu.ways_on(turn))


def _grade(played: Round, vote: Vote) -> Grade:
    wrong = next((each for each in played.question.wrong if each.answer == vote.matched), None)
    return Grade(vote.said, vote.verdict, wrong)


ACTIONS: Handlers = {
    "signal.played": _played,
    "signal.voided": _voided,
    "signal.missed": _missed,
    "signal.invited": _invited,
    "signal.assigned": _assigned,
    **{name: _not_here for name, each in COMMANDS.items() if each.for_channels},
}
