"""Replies to talk that no model has understood. Each offers the likeliest way on."""

from bot.activities import answering, choosing, materials, menu
from bot.activities.turn import Turn
from bot.chat.commands import command_button
from bot.chat.messages import Button, Role
from bot.grading.remarks import Remark, remark

NO_CHAT = "I can't chat freely just now"


async def reply(turn: Turn) -> None:
    text = turn.event.text
    said = remark(text)
    if asked := turn.state.question(turn.state.focus):
        answering.nudge(turn, asked, text)
    elif said is Remark.GREETING:
        menu.greet(turn)
    elif said is Remark.PLEASANTRY and turn.learner.course:
        turn.tell("Any time. 🙂")
    else:
        await _offer_a_way_on(turn, said)


async def _offer_a_way_on(turn: Turn, said: Remark | None) -> None:
    shelf, current, text = (await turn.shelf()).values(), turn.state.lesson, turn.event.text
    named = None if said is Remark.LOST else choosing.mentioned(turn, shelf, text)
    if current and (reading := current.reading):
        edition = await turn.store.library.edition(current.course, current.edition)
        buttons = [materials.onward(edition, reading), materials.another_way(reading)]
        if named and (named[0].id, named[1].id) != (edition.id, reading.show.concept):
            buttons.append(_learn(named, Role.MENU))
        turn.tell(f"{NO_CHAT}, but we can go on, or come at this another way.", *buttons)
    elif choice := named or choosing.mentioned_course(turn, shelf, text):
        turn.tell(f"I can teach you {_title(choice)}.", _learn(choice, Role.CONTINUE))
    elif turn.learner.course:
        lead = "I didn't catch that" if said is Remark.EMPTY else NO_CHAT
        turn.tell(f"{lead}. Name a topic, or pick one of these.", *menu.ways_on(turn))
    elif turn.state.offered:  # They have had the greeting.
        await menu.list_courses(turn, "Name a topic, or pick one of these to begin.")
    else:
        menu.greet(turn)


def _learn(choice: choosing.Choice, role: Role) -> Button:
    return command_button(f"Learn: {_title(choice)}", "learn", choosing.name_of(choice), role)


def _title(choice: choosing.Choice) -> str:
    edition, concept = choice
    return (concept or edition.course).title
