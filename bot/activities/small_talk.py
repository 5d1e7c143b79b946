"""Replies to talk that no model has understood. Each offers the likeliest way on."""

from bot.activities import answering, choosing, materials, menu
from bot.activities.turn import Turn
from bot.chat.commands import command_button
from bot.chat.messages import Button, Role
from bot.course.model import Concept
from bot.grading.remarks import Remark, remark
from bot.store.library import Edition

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
    shelf, current = (await turn.shelf()).values(), turn.state.lesson
    named = None if said is Remark.LOST else choosing.mentioned(turn, shelf, turn.event.text)
    if current and (reading := current.reading):
        edition = await turn.store.library.edition(current.course, current.edition)
        buttons = [materials.onward(edition, reading), materials.another_way(reading)]
        if named and (named[0].id, named[1].id) != (edition.id, reading.show.concept):
            buttons.append(_learn(named, Role.MENU))
        turn.tell(f"{NO_CHAT}, but we can go on, or come at this another way.", *buttons)
    elif named:
        turn.tell(f"{NO_CHAT}, but I can teach you {named[1].title}.", _learn(named, Role.CONTINUE))
    elif turn.learner.course:
        lead = "I didn't catch that" if said is Remark.EMPTY else NO_CHAT
        turn.tell(f"{lead}. Name a topic, or pick one of these.", *menu.ways_on(turn))
    else:
        menu.greet(turn)


def _learn(topic: tuple[Edition, Concept], role: Role) -> Button:
    return command_button(f"Learn: {topic[1].title}", "learn", choosing.name_of(topic), role)
