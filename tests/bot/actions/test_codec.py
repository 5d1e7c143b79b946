import json
from datetime import UTC, datetime, time
from pathlib import Path

import pytest

from bot.actions import goal, lesson, library, questions, quiz, record, reminders
from bot.actions.base import ACTIONS
from bot.actions.codec import UnknownActionError, decode, encode, for_command
from bot.chat.commands import COMMANDS
from bot.chat.events import Address
from bot.chat.messages import StoredAction
from bot.course.model import Wrong
from bot.grading.verdict import Grade
from bot.learner.evidence import Confidence, Verdict

RELEASED = json.loads((Path(__file__).parents[2] / "releases/53100c2/actions.json").read_text())
ADA = '{"platform": "slack", "workspace": "T1", "user": "U1"}'
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


def test_every_action_that_the_release_stored_decodes_and_can_be_stored_again():
    actions = [decode(StoredAction(**stored)) for stored in RELEASED]

    assert len(actions) > 80
    assert [decode(encode(action)) for action in actions] == actions


@pytest.mark.parametrize(
    ("stored", "action"),
    [
        (("answer.choose", "q", "0"), questions.ChooseOption("q", 0)),
        (("answer.confidence", "q", "0"), questions.RateConfidence("q", Confidence.NO_IDEA)),
        (("answer.self_grade", "q", "partly"), questions.SelfGrade("q", False)),
        (("answer.self_grade", "q", "correct 3"), questions.SelfGrade("q", True, Confidence(3))),
        (("answer.dispute", "a", ""), questions.Dispute("a", right=True)),
        (("answer.dispute", "a", "wrong"), questions.Dispute("a", right=False)),
        (("lesson.chart", "c/v/mean", "2"), lesson.AdjustChart("c", "v", "mean", 2)),
        (("plan.answer", "g/off", "None"), goal.AnswerPlanQuestion("g", "off", text="None")),
        (("cards.page", "c", "8 two words"), library.ListCards("c", 8, "two words")),
        (("cards.add", "", ""), library.AddCard()),
        (("cards.suspend", "c/i", ""), library.SuspendCard("c", "i", suspended=False)),
        (("import.columns", "k/a/b.csv", "1,2"), library.ChooseColumns("k", "a/b.csv", "1,2")),
        (("create", "", "owls"), library.CreateCourse(text="owls")),
        (("progress.digest", "", "off"), record.SetDigest(on=False)),
        (("progress.digest", "", ""), record.SetDigest(on=None)),
        (
            ("progress.between", f"{NOON:%FT%T%z} {NOON:%FT%T%z}"),
            record.ListAnswersBetween(NOON, NOON),
        ),
        (
            ("reminders.zone", "08:30", ADA),
            reminders.SetZone(time(8, 30), Address("slack", "T1", "U1")),
        ),
        (("vote", "r", "0"), quiz.Vote("r", 0)),
        (("vote.again", "r", ""), quiz.VoteAgain("r", None)),
    ],
)
def test_the_releases_two_strings_become_the_right_fields(stored, action):
    assert decode(StoredAction(*stored)) == action


def test_a_renamed_field_keeps_its_stored_name():
    action = questions.GiveAnswer("q", Grade("3", Verdict.INCORRECT, Wrong(answer="3")))

    stored = encode(action)

    assert json.loads(stored.fields)["grade"]["wrong"]["answer"] == "3"
    assert decode(stored) == action


def test_an_action_from_a_later_release_is_named():
    with pytest.raises(UnknownActionError, match="teleport"):
        decode(StoredAction("teleport", fields="{}"))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_action_that_takes_its_argument(name):
    action = for_command(name, "some words")

    assert type(action) is ACTIONS[name]
    assert ("some words" in vars(action).values()) == bool(COMMANDS[name].argument)
