import re
from collections import Counter
from copy import deepcopy
from pathlib import Path
from typing import get_type_hints

import pytest

from adapters import dashboard
from bot import activities
from bot.actions.base import ACTIONS, Trait
from bot.conversation.turn import BaseTurn, ChannelTurn, Turn
from bot.dispatch import screens
from bot.dispatch.dispatcher import routes
from bot.dispatch.text import understand
from bot.services.unit_of_work import UnitOfWork
from bot.store.steps import Changes


def test_every_action_has_exactly_one_handler():
    assert Counter(action for action, _ in routes()) == dict.fromkeys(ACTIONS.values(), 1)


def test_each_handler_takes_its_action_and_the_turn_of_its_place():
    for action, handler in routes():
        takes, turn, _ = get_type_hints(handler).values()

        assert issubclass(action, takes), handler
        expected = ChannelTurn if Trait.CHANNEL in action.traits else Turn
        assert turn is (BaseTurn if Trait.EITHER_PLACE in action.traits else expected), handler


@pytest.mark.parametrize("elsewhere", [None, "random"])
async def test_a_channels_private_button_is_refused_anywhere_else(study, world, elsewhere):
    await study.hears("bo", "/quiz joins 1")
    await study.waits()
    await study.press("ada", "Flag")
    await study.hears("ada", "/report", manager=True)
    void = study.button("Void", "ada")

    reply, _ = await world.stage.send(user="ada", press=void.handle, channel=elsewhere)

    assert reply["text"] == screens.WRONG_PLACE
    await study.press("ada", void)
    assert "Voided" in study.screen[-1].text


async def test_a_button_from_a_later_release_is_not_recognised(ada, monkeypatch):
    await ada.says("/help")
    monkeypatch.delitem(ACTIONS, "progress")

    await ada.presses("Progress")

    assert ada.heard == screens.UNKNOWN_BUTTON


async def test_a_failed_turn_leaves_an_exams_timer_running(ada, clock, monkeypatch):
    await ada.says("/exam statistics 3 5min")
    with monkeypatch.context() as bug:
        bug.setattr("bot.dispatch.direct.understand", None)
        await ada.says("hello")
    assert ada.heard == screens.APOLOGY

    await clock.advance(minutes=6)

    assert "Time's up" in ada.heard


@pytest.mark.parametrize("text", ["A", "hint", "idk", "examples first", "/forget", "lol", "why?"])
async def test_understanding_text_changes_nothing(ada, world, clock, text):
    await ada.says("/learn variance")
    await ada.reads_on()
    work = UnitOfWork.begin(world.tutor.deps, ada.learner, clock(), "local")
    learner, state = work.learner, deepcopy(ada.state)

    assert await understand(text, work, state, None)

    assert (work.learner, state, work.changes) == (learner, ada.state, Changes())


@pytest.mark.parametrize("package", [activities, dashboard])
def test_no_handler_or_teachers_page_goes_round_the_services_to_the_store(package):
    sources = {path: path.read_text() for path in Path(package.__file__).parent.rglob("*.py")}

    assert sources
    assert not [path for path, text in sources.items() if re.search(r"(work|deps)\.store\b", text)]
