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


@pytest.mark.parametrize("written", ["12", "12, 34", "[12, 34]", '["12","34"]', "12 34"])
def test_an_allow_list_is_read_however_it_is_written(monkeypatch, written):
    wanted = {"12", "34"} if "34" in written else {"12"}
    Path("config.yaml").write_text(f"allowed:\n  discord_servers: {written}\n")
    assert load_settings().allowed.discord_servers == wanted

    Path("config.yaml").unlink()
    monkeypatch.setenv("TUTORBOT_ALLOWED__DISCORD_SERVERS", written)
    assert load_settings().allowed.discord_servers == wanted


def test_a_name_in_an_allow_list_is_refused(monkeypatch):
    monkeypatch.setenv("TUTORBOT_ALLOWED__SLACK_WORKSPACES", "T1,acme")
    with pytest.raises(SetupError, match="`acme` is not an id"):
        load_settings()
