from datetime import time
from pathlib import Path

import pytest

from bot.config import Settings, SetupError, load_settings


def test_the_example_file_holds_the_defaults():
    assert load_settings(Path(__file__).parents[2] / "config.yaml") == Settings()


def test_a_variable_overrides_the_file_one_setting_at_a_time(monkeypatch):
    Path("config.yaml").write_text("reminders:\n  hour: 8:30\n  tick_seconds: 5\n")
    monkeypatch.setenv("TUTORBOT_REMINDERS__TICK_SECONDS", "7")

    reminders = load_settings().reminders

    assert (reminders.hour, reminders.tick_seconds) == (time(8, 30), 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("reviews:\n  sitting: many", "config.yaml: `reviews.sitting`: .*integer"),
        ("reviews:\n  siting: 3", "`reviews.siting`: no such setting"),
        ("colour: red", "`colour`: no such setting"),
        ("a: b: c", "not valid YAML"),
        ("- a", "`setting: value`"),
    ],
)
def test_a_bad_setting_is_refused_by_name(text, message):
    Path("config.yaml").write_text(text)
    with pytest.raises(SetupError, match=message):
        load_settings()


def test_a_bad_variable_is_named(monkeypatch):
    monkeypatch.setenv("TUTORBOT_REMINDERS__HOUR", "teatime")
    with pytest.raises(SetupError, match="TUTORBOT_REMINDERS__HOUR"):
        load_settings()
