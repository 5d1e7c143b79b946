"""A sitting of reviews, begun by the learner or by a reminder."""

from dataclasses import replace
from datetime import timedelta

from bot.activities import asking, choosing, menu, queueing, reminders, runs, verdicts
from bot.activities.choosing import Choice
from bot.activities.goal import goals
from bot.activities.state import Due, OpenQuestion, Purpose, Run, Sitting
from bot.activities.turn import Handlers, Turn, new_id
from bot.chat.commands import command_button
from bot.chat.days import when
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import counted
from bot.learner.evidence import Answer
from bot.store.library import GoneError

LONG_ABSENCE = timedelta(days=14)
WELCOME_BACK = "It's been a while, and that's fine. There's no pile to clear, just a short sitting."
ASKED_AGAIN = "You were sure about this one, and surprises stick. Once more, while it's fresh."
ONCE_MORE = "This one was new a moment ago, so here it is once more."


async def answered(turn: Turn, asked: OpenQuestion, answer: Answer) -> None:
    """Go on from an answer, if its sitting is still under way."""
    sitting, new = turn.state.sitting, asked.purpose == "new"
    ours = sitting is not None and sitting.run.id == asked.run
    again = sitting is not None and ours and sitting.asked[-1].again
    if new and not again:
        pace = turn.learner.pace.after_one(answer.course, turn.today)
        turn.learner = replace(turn.learner, pace=pace)
    if sitting is None or not ours:
        turn.tell("That one's done.", command_button("Review more", "review", role=Role.CONTINUE))
        return
    if not again and (answer.confident_error or (new and not answer.right)):
        why = ONCE_MORE if new else ASKED_AGAIN
        sitting.queue.append(Due(answer.course, answer.item, why, again=True, new=new))
    await ask_next(turn, sitting)


async def study(turn: Turn, deck: Choice, *, extra: bool = False) -> None:
    """Go through a deck, which is what a lesson is for cards alone."""
    edition, concept = deck
    named, sitting = choosing.name_of(deck), turn.state.sitting
    turn.learner = replace(turn.learner, course=edition.id)
    if sitting and sitting.deck == named and (asked := turn.state.question_in(sitting.run)):
        asking.show(turn, asked)
    elif sitting := await begin(turn, deck, extra=extra):
        await ask_next(turn, sitting)
    else:
        title = concept.title if concept else edition.course.title
        text, buttons = await _for_today(turn, deck)
        outlook, offer = await reminders.outlook(turn)
        turn.tell(f"{title}: {text} {outlook}".strip(), *buttons, *offer)


async def pass_over(turn: Turn, course: str, item: str) -> None:
    """Take a card out of the sitting, moving on if it is the one being asked."""
    if sitting := turn.state.sitting:
        sitting.queue = [due for due in sitting.queue if (due.course, due.item) != (course, item)]
        asked = turn.state.question_in(sitting.run)
        if asked and (asked.course, asked.question.item) == (course, item):
            asking.withdraw(turn, asked)
            await ask_next(turn, sitting)


async def finish(turn: Turn, sitting: Sitting) -> None:
    """End a sitting with its summary."""
    if asked := turn.state.question_in(sitting.run):
        await verdicts.put_away(turn, asked)
    changed = await _close(turn, sitting)
    outlook, offer = await reminders.outlook(turn)
    shelf = await turn.shelf()
    deck = choosing.meant(shelf.values(), sitting.deck, None) if sitting.deck else None
    more = await queueing.next_sitting(turn, deck)
    if deck and more:
        outlook = f"There's more for today, if you'd like it. {outlook if offer else ''}"
        buttons = [command_button("More cards", "learn", sitting.deck, Role.CONTINUE)]
    elif deck:
        text, buttons = await _for_today(turn, deck)
        outlook = f"{text} {outlook}"
    else:
        onward = "Back to the lesson" if turn.state.lesson else "Next lesson"
        buttons = [command_button(onward, "learn", role=Role.CONTINUE)]
        if more:
            outlook = "That's enough for one sitting. The rest can wait, unless you want more."
            offer += (command_button("Review more", "review"),)
    text = f"{changed}\n\n{outlook}" if changed else "Stopped. The cards will keep."
    title = f"🏁 {deck[0].course.title if deck else 'Review'}"
    turn.say(Block(Kind.SUMMARY, text.strip(), title=title, buttons=(*buttons, *offer)))


async def _for_today(turn: Turn, deck: Choice) -> tuple[str, list[Button]]:
    """Say why a deck has nothing more today."""
    if not await queueing.next_sitting(turn, deck, extra=True):
        return "That's all for today.", [command_button("My courses", "courses")]
    more = Button(
        "More new cards", Role.MENU, StoredAction("review.extra", value=choosing.name_of(deck))
    )
    if goals.covers(turn, deck[0].id):
        return "That's today's share of your plan.", [more, command_button("My roadmap", "plan")]
    pace = Button("Change pace", Role.FORM, StoredAction("courses.pace"))
    daily = counted(turn.learner.pace.daily, "new card")
    return f"That's all for today, at {daily} a day.", [more, pace]


async def _extra(turn: Turn, action: StoredAction) -> None:
    if not (deck := choosing.meant((await turn.shelf()).values(), action.value, None)):
        raise GoneError(action.value.split()[0])
    await study(turn, deck, extra=True)


async def _review(turn: Turn, _: StoredAction) -> None:
    if (sitting := turn.state.sitting) and (asked := turn.state.question_in(sitting.run)):
        asking.show(turn, asked)
    elif sitting := await begin(turn):
        await ask_next(turn, sitting, lead=welcome(turn))
    else:
        due = await turn.next_review()
        text = "There's nothing to review yet. Questions come back here after a lesson."
        if due and due <= turn.today:
            text = "What's left would be given away by cards you saw today, so it waits a day."
        elif due:
            text = f"Nothing is due. Your next review is {when(due, turn.today)}."
        turn.tell(text, menu.START_A_LESSON)


async def begin(turn: Turn, deck: Choice | None = None, *, extra: bool = False) -> Sitting | None:
    """Start a sitting if anything is due, in place of any that was left unfinished."""
    left = [asked for asked in turn.state.questions if asked.purpose in ("review", "new")]
    for asked in left:
        if asked.said is not None:
            await verdicts.put_away(turn, asked)
    if not (queue := await queueing.next_sitting(turn, deck, extra=extra)):
        return None
    # A question that has been ignored once is not the one to tempt them with.
    ignored = {(asked.course, asked.question.item) for asked in left}
    queue.sort(key=lambda due: (due.course, due.item) in ignored)
    if turn.state.sitting:
        await _close(turn, turn.state.sitting)
    named = choosing.name_of(deck) if deck else ""
    turn.state.sitting = Sitting(Run(new_id(), turn.today), queue, deck=named)
    return turn.state.sitting


async def ask_next(
    turn: Turn, sitting: Sitting, *buttons: Button, lead: str = "", icon: str = ""
) -> None:
    shelf = await turn.shelf()
    while sitting.queue:
        due = sitting.queue.pop(0)
        if (edition := shelf.get(due.course)) and due.item in edition.course.items:
            sitting.asked.append(due)
            place = f"{len(sitting.asked)} of {len(sitting.asked) + len(sitting.queue)}"
            what = f"{icon or '🆕'} Card" if due.new else f"{icon or '🔁'} Review"
            title = f"{what} {place} · {edition.course.items[due.item][0].title}"
            purpose: Purpose = "new" if due.new else "review"
            asked = asking.open_question(
                turn, edition, due.item, sitting.run, purpose, title=title, why=due.why
            )
            asking.show(turn, asked, *buttons, lead=lead)
            return
    await finish(turn, sitting)


async def _close(turn: Turn, sitting: Sitting) -> str:
    changed = await runs.sum_up(turn, sitting.run, "Review") if sitting.run.evidence else ""
    turn.state.sitting = None
    return changed


def welcome(turn: Turn) -> str:
    """Return a kind word for someone who has been away, and nothing for anyone else."""
    answered_at = [s.at for g in turn.learner.knowledge.values() for s in g.skills.values()]
    return WELCOME_BACK if answered_at and turn.now - max(answered_at) >= LONG_ABSENCE else ""


ACTIONS: Handlers = {"review": _review, "review.extra": _extra}
