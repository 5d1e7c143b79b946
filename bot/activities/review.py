"""A sitting of reviews, begun by the learner or by a reminder."""

from datetime import timedelta

from bot.activities import asking, digest, reminders, runs, verdicts
from bot.activities.state import Due, OpenQuestion, Run, Sitting
from bot.activities.turn import Handlers, Turn, new_id
from bot.chat.commands import command_button
from bot.chat.messages import Action, Block, Button, Kind, Role
from bot.learner.evidence import Answer
from bot.reminders import schedule
from bot.teaching.reviews import most_urgent, reason

CANDIDATES = 200
LONG_ABSENCE = timedelta(days=14)
MID_QUESTION = timedelta(minutes=2)
WELCOME_BACK = "It's been a while, and that's fine. There's no pile to clear, just a short sitting."
LAST_REMINDER = "I don't want to nag, so this is my last reminder until you're back."
ASKED_AGAIN = "You were sure about this one, and surprises stick. Once more, while it's fresh."


async def answered(turn: Turn, asked: OpenQuestion, answer: Answer) -> None:
    """Go on from an answer, if its sitting is still under way."""
    sitting = turn.state.sitting
    if sitting is None or sitting.run.id != asked.run:
        turn.tell("That one's done.", command_button("Review more", "review", role=Role.CONTINUE))
        return
    if answer.confident_error and not sitting.asked[-1].again:
        sitting.queue.append(Due(answer.course, answer.item, ASKED_AGAIN, again=True))
    await _ask_next(turn, sitting)


async def finish(turn: Turn, sitting: Sitting) -> None:
    """End a sitting with its summary."""
    if asked := turn.state.question_in(sitting.run):
        await verdicts.put_away(turn, asked)
    changed = await _close(turn, sitting)
    outlook, offer = await reminders.outlook(turn)
    onward = "Back to the lesson" if turn.state.lesson else "Next lesson"
    buttons = [command_button(onward, "learn", role=Role.CONTINUE), *offer]
    if (due := await turn.next_review()) and due <= turn.today:
        outlook = "That's enough for one sitting. The rest can wait, unless you want more."
        buttons.append(command_button("Review more", "review"))
    text = f"{changed}\n\n{outlook}" if changed else "Stopped. The cards will keep."
    turn.say(Block(Kind.SUMMARY, text.strip(), title="🏁 Review", buttons=tuple(buttons)))


async def _review(turn: Turn, _: Action) -> None:
    if (sitting := turn.state.sitting) and (asked := turn.state.question_in(sitting.run)):
        asking.show(turn, asked)
    elif sitting := await _begin(turn):
        await _ask_next(turn, sitting, lead=WELCOME_BACK if _been_away(turn) else "")
    else:
        due = await turn.next_review()
        turn.tell(
            f"Nothing is due. Your next review is {runs.when(due, turn.today)}."
            if due
            else "There's nothing to review yet. Questions come back here after a lesson.",
            command_button("Start a lesson", "learn", role=Role.CONTINUE),
        )


async def _remind(turn: Turn, _: Action) -> None:
    settings, zone = turn.learner.reminders, turn.learner.clock
    if settings.next_at is None or settings.next_at > turn.now:
        return
    if not schedule.is_time(settings, zone, turn.now):
        reminders.change(turn, schedule.rescheduled(settings, zone, turn.now))
        return
    if (
        asked := turn.state.question(turn.state.focus)
    ) and turn.now < asked.shown_at + MID_QUESTION:
        return  # A new question would catch the answer being typed. The next tick will do.
    if digest.is_due(turn):
        await digest.send(turn)
        return
    if not (sitting := await _begin(turn)):
        reminders.change(turn, schedule.rescheduled(settings, zone, turn.now))
        return
    reminders.change(turn, schedule.sent(settings, zone, turn.now))
    lead = WELCOME_BACK if _been_away(turn) else ""
    if turn.learner.reminders.next_at is None:
        lead = LAST_REMINDER
    buttons = (
        Button("Snooze 1 h", Role.SNOOZE, Action("reminders.snooze", sitting.run.id)),
        Button("Pause a week", Role.PAUSE, Action("reminders", value="pause 7d")),
    )
    await _ask_next(turn, sitting, *buttons, lead=lead, icon="⏰")


async def _begin(turn: Turn) -> Sitting | None:
    """Start a sitting if anything is due, in place of any that was left unfinished."""
    left = [asked for asked in turn.state.questions if asked.purpose == "review"]
    for asked in left:
        if asked.said is not None:
            await verdicts.put_away(turn, asked)
    cards = await turn.store.records.due_cards(turn.learner.id, turn.today, CANDIDATES)
    cards = [card for card in cards if (card.course, card.item) not in turn.changes.cards]
    if not (chosen := most_urgent(cards, turn.today, turn.parts.settings.reviews.sitting)):
        return None
    # A question that has been ignored once is not the one to tempt them with.
    ignored = {(asked.course, asked.question.item) for asked in left}
    chosen.sort(key=lambda card: (card.course, card.item) in ignored)
    if turn.state.sitting:
        await _close(turn, turn.state.sitting)
    queue = [Due(card.course, card.item, reason(card, turn.today)) for card in chosen]
    turn.state.sitting = Sitting(Run(new_id(), turn.today), queue)
    return turn.state.sitting


async def _ask_next(
    turn: Turn, sitting: Sitting, *buttons: Button, lead: str = "", icon: str = "🔁"
) -> None:
    shelf = await turn.shelf()
    while sitting.queue:
        due = sitting.queue.pop(0)
        if (edition := shelf.get(due.course)) and due.item in edition.course.items:
            sitting.asked.append(due)
            place = f"{len(sitting.asked)} of {len(sitting.asked) + len(sitting.queue)}"
            title = f"{icon} Review {place} · {edition.course.items[due.item][0].title}"
            asked = asking.open_question(
                turn, edition, due.item, sitting.run, "review", title=title, why=due.why
            )
            asking.show(turn, asked, *buttons, lead=lead)
            return
    await finish(turn, sitting)


async def _close(turn: Turn, sitting: Sitting) -> str:
    changed = await runs.sum_up(turn, sitting.run, "Review") if sitting.run.evidence else ""
    turn.state.sitting = None
    return changed


def _been_away(turn: Turn) -> bool:
    answered_at = [s.at for g in turn.learner.knowledge.values() for s in g.skills.values()]
    return bool(answered_at) and turn.now - max(answered_at) >= LONG_ABSENCE


ACTIONS: Handlers = {"review": _review, "signal.reminder_due": _remind}
