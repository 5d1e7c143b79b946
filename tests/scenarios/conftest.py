"""Every scenario in this folder is played on every stage."""

import pytest

from tests.rig.discord_stage import DiscordStage
from tests.rig.pipe_stage import PipeStage
from tests.rig.slack_stage import SlackStage
from tests.rig.terminal_stage import TerminalStage

STAGES = {
    "pipe": PipeStage,
    "terminal": TerminalStage,
    "discord": DiscordStage,
    "slack": SlackStage,
}


def pytest_generate_tests(metafunc):
    # A terminal has no way to press a button that has scrolled by, nor one on another screen.
    scrolls_back = metafunc.definition.get_closest_marker("old_buttons")
    scrolls_back = scrolls_back or "study" in metafunc.fixturenames  # Nor has it channels.
    names = [name for name in STAGES if not (scrolls_back and name == "terminal")]
    metafunc.parametrize("stage", names, indirect=True)


@pytest.fixture
def stage(request):
    return STAGES[request.param]()
