"""Every scenario in this folder is played on every stage."""

import pytest

from tests.rig.discord_stage import DiscordStage
from tests.rig.pipe_stage import PipeStage
from tests.rig.slack_stage import SlackStage
from tests.rig.terminal_stage import TerminalStage
from tests.rig.web_stage import WebStage

STAGES = {
    "pipe": PipeStage,
    "terminal": TerminalStage,
    "discord": DiscordStage,
    "slack": SlackStage,
    "web": WebStage,
}


def pytest_generate_tests(metafunc):
    unable = set()
    if "study" in metafunc.fixturenames:  # These have no channels.
        unable |= {"terminal", "web"}
    if metafunc.definition.get_closest_marker("old_buttons"):
        unable.add("terminal")  # It has no way to press a button that has scrolled by.
    stages = [
        pytest.param(name, marks=[pytest.mark.slow] if name != "pipe" else [])
        for name in STAGES
        if name not in unable
    ]
    metafunc.parametrize("stage", stages, indirect=True)


@pytest.fixture
def stage(request):
    return STAGES[request.param]()
