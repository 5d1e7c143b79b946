"""One person on two platforms: a code from one DM, entered in the other."""

import asyncio
import secrets
from dataclasses import replace
from datetime import timedelta

from bot.activities import reminders
from bot.activities.turn import Handlers, Turn
from bot.authoring.revising import named_apart
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import label_key
from bot.learner.knowledge import latest_goal, replay
from bot.store.links import Invitation, Inviter

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # Nothing that could be misread as another.
LIFETIME = timedelta(minutes=10)
MAX_GUESSES = 5
GUESS_WINDOW = timedelta(hours=1)


async def _link(turn: Turn, action: StoredAction) -> None:
    if action.value:
        await _enter(turn, action.value)
        return
    code = "".join(secrets.choice(LETTERS) for _ in range(8))
    turn.changes.invitation = Invitation(code, turn.now + LIFETIME, turn.where.dm)
    turn.tell(
        "To share one record between two accounts, send me this from the other within ten minutes:"
        f"\n\n`link {code[:4]}-{code[4:]}`\n\n"
        "It works once. Keep it to yourself: whoever sends it sees all that I know about you.",
        Button("I have a code", Role.FORM, StoredAction("link.enter")),
    )


async def _form(turn: Turn, action: StoredAction) -> None:
    if text := turn.typed(action, "What's the code?"):
        await _enter(turn, text)


async def _enter(turn: Turn, text: str) -> None:
    guesses = tuple(at for at in turn.learner.link_guesses if turn.now - at < GUESS_WINDOW)
    if len(guesses) >= MAX_GUESSES:
        turn.tell("That's too many wrong codes. Try again in an hour.")
        return
    code = label_key(text).removeprefix("link").upper()
    if not (inviter := await turn.store.links.inviter(code, turn.now)):
        turn.learner = replace(turn.learner, link_guesses=(*guesses, turn.now))
        turn.tell("That code is wrong, used or out of date. Send “link” from the other account.")
    elif inviter.learner.id != turn.learner.id:
        await _join(turn, inviter)
    elif inviter.invitation.asked_in.conversation == turn.where.conversation:
        turn.tell("That code came from here. Send it from your other account.")
    else:
        turn.tell("These accounts are already linked.")


async def _join(turn: Turn, inviter: Inviter) -> None:
    me, other, there = turn.learner, inviter.learner, inviter.invitation.asked_in
    log = await turn.store.records.log(me.id, other.id)
    knowledge, turn.changes.cards = await asyncio.to_thread(replay, log)
    # Reminders, and the zone that they go by, stay as they were on whichever side had them.
    lead = me if me.reminders.to and not other.reminders.to else other
    turn.now = max(turn.now, other.latest)
    turn.learner = replace(
        lead,
        id=me.id,
        seen=turn.now,
        latest=turn.now,
        zone=lead.zone or me.zone or other.zone,
        course=other.course or me.course,
        knowledge=knowledge,
        goal=latest_goal(log),
    )
    turn.changes.absorb = inviter
    mine = [each.course for each in (await turn.store.library.owned(me.id)).values()]
    for each in (await turn.store.library.owned(other.id)).values():
        if (course := named_apart(each.course, mine)) is not each.course:
            await turn.publish(each.id, course)
    linked = f"🔗 Linked with {turn.where.name}. Answers and memories are now one record."
    turn.say(Block(Kind.NOTICE, linked), to=there)
    turn.tell(
        f"🔗 Linked with {there.name}. Answers and memories are now one record.\n\n"
        "Where should reminders go?",
        reminders.send_to("Here", turn.where.dm),
        reminders.send_to(f"To {there.name}", there),
    )


ACTIONS: Handlers = {"link": _link, "link.enter": _form}
