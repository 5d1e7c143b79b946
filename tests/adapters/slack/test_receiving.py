import asyncio

import pytest

from adapters.slack import downloads
from adapters.slack.events import from_message
from adapters.slack.markup import decode_text
from adapters.slack.payloads import MessageEvent
from bot.course.model import Format
from bot.store.database import StoreError
from tests.rig import slack_payloads as payloads
from tests.rig.slack_loopback import Fault
from tests.rig.world import MONDAY_MORNING

in_both_modes = pytest.mark.parametrize("stage", ["socket", "http"], indirect=True)


async def forever(*_):
    await asyncio.Future()


@pytest.fixture
def handled(world, monkeypatch):
    """The events that reach the tutor, each with its file."""
    seen, handle, submit = [], world.tutor.handle, world.stage.connection.relay.submit
    files = {}

    async def submitting(event, upload=None):
        files[event.id] = upload
        return await submit(event, upload)

    async def handling(event):
        seen.append((event, files.get(event.id)))
        await handle(event)

    monkeypatch.setattr(world.stage.connection.relay, "submit", submitting)
    monkeypatch.setattr(world.tutor, "handle", handling)
    return seen


@in_both_modes
async def test_a_retried_event_is_handled_once_even_after_a_restart(stage, world, team, ada):
    hello = payloads.message(team, "ada", "hi")

    await asyncio.gather(stage.happens(hello), stage.happens(hello, attempt=1))
    await world.restart()
    await stage.happens(hello, attempt=2)

    assert len(ada.screen) == 1


@in_both_modes
async def test_all_is_acknowledged_while_the_core_is_stuck_and_done_after_a_crash(
    stage, world, team, ada, bo, monkeypatch
):
    question = await ada.reaches(Format.CHOICE)
    monkeypatch.setattr(world.tutor, "handle", forever)
    monkeypatch.setattr("adapters.slack.inbox_writer.download", forever)
    monkeypatch.setattr("adapters.slack.app.DRAIN_SECONDS", 0)

    await stage.deliver(payloads.press(team, "ada", ada.buttons("choice")[0]))
    await stage.deliver(payloads.file_message(team, "bo", "capitals.csv", b"France,Paris"))
    await stage.deliver(payloads.command(team, "bo", "help"))
    assert not bo.screen
    monkeypatch.setattr("adapters.slack.inbox_writer.download", downloads.download)
    await world.restart()
    await stage.tick()

    assert (await ada.answers_given())[-1].item == question.item
    assert "download" in stage.far.calls
    assert "/tutor reminders" in bo.screen[-1].text
    assert not await world.store.adapter_records.of_kind("slack", "parked")


@pytest.mark.parametrize("stage", ["http"], indirect=True)
async def test_what_cannot_be_stored_is_refused_or_owned_up_to(
    stage, world, team, ada, monkeypatch
):
    async def broken(*_):
        raise StoreError("the disk is full")

    await ada.says("/memory")
    await ada.presses("Set a goal")
    hello = payloads.message(team, "ada", "hi")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(world.store.inbox, "accept", broken)
        assert (await stage.post(hello))[0] == 503
        assert "didn't count" in (await stage.happens(payloads.command(team, "ada", "")))["text"]
        assert "didn't count" in str(await stage.happens(payloads.form(team, "ada", "pass")))
        await ada.presses(next(b for b in ada.buttons() if b.role != "form"))
        assert "didn't count" in ada.heard

    ada.looks_away()
    await stage.happens(hello, attempt=1)
    assert len(ada.new_messages) == 1


async def test_bots_edits_and_unknown_events_are_acknowledged_and_ignored(stage, team, handled):
    for payload in (
        payloads.message(team, "bot", "hi", bot_id="B1"),
        payloads.message(team, "other", "hi", subtype="bot_message", bot_id="B2"),
        payloads.message(team, "ada", "hi", subtype="message_changed"),
        payloads.message(team, "ada", "", subtype="message_deleted"),
        payloads.message(team, "ada", "hi", channel="CSTUDY", channel_type="channel"),
        payloads.event(team, type="reaction_added"),
    ):
        await stage.happens(payload)

    assert handled == []


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("a &lt; b &amp;&amp; c &gt; d &amp;lt;", "a < b && c > d &lt;"),
        (
            "<http://df.info|df.info>() <https://a.example/?x&amp;y>",
            "df.info() https://a.example/?x&y",
        ),
        ("<!channel> <!subteam^S1|@teachers> <#C1|study>", "@channel @teachers #study"),
    ],
)
def test_text_is_read_as_it_was_typed(sent, typed):
    assert decode_text(sent) == typed


def test_emoji_arrive_as_themselves():
    blocks = [{"elements": [{"elements": [{"type": "emoji", "name": "+1", "unicode": "1f44d"}]}]}]
    written = MessageEvent(
        channel="D1", ts="1", channel_type="im", user="U1", text=":+1:", blocks=blocks
    )

    assert from_message("T1", written, MONDAY_MORNING).text == "👍"


async def test_replies_stay_in_their_thread(stage, team, ada):
    await ada.says("hi")
    [greeting] = team.shown(team.dm("ada"))

    await stage.happens(
        payloads.message(team, "ada", "/tutor learn variance", thread_ts=greeting.ts)
    )
    await ada.presses("continue")
    replies = team.shown(team.dm("ada"))[1:]
    await ada.says("/help")

    assert len(replies) > 1
    assert {reply.thread for reply in replies} == {greeting.ts}
    assert team.shown(team.dm("ada"))[-1].thread is None


async def test_a_command_in_a_dm_with_somebody_else_points_to_our_own(stage, team, ada):
    await stage.happens(payloads.command(team, "ada", "help", channel="DFRIEND"))

    assert "/tutor learn" in ada.screen[0].text
    assert team.screen("DFRIEND") == []
    assert "our DM" in team.screen("DFRIEND", team.user("ada"))[0].text


async def test_the_zone_is_the_profiles_and_deactivation_stops_reminders(stage, team, ada, clock):
    team.user("ada", tz="Asia/Tokyo")
    await ada.has_a_lesson()
    await ada.says("/reminders on 19:00")
    await clock.tick_at("2027-01-07T10:00Z")
    assert len(ada.new_messages) == 1

    await stage.happens(payloads.member_change(team, "ada", deleted=True))
    stage.far.calls.clear()
    await clock.tick_at("2027-01-12T10:00Z")

    assert stage.far.calls == []
    assert ada.learner.reminders.next_at is None


async def test_someone_is_answered_though_slack_will_not_say_who_they_are(far, ada, bo):
    far.faults.append(Fault("users.info", retry_after=60))

    await ada.says("hi")
    await bo.says("hi")

    assert ada.heard
    assert bo.heard
    assert far.calls.count("users.info") == 1


async def test_a_user_group_can_be_given_a_managers_rights(team, study):
    team.groups["teachers"] = [team.user("bo")]
    await study.hears("mia", "/quiz role @teachers", manager=True)

    for user in ("ada", "bo"):
        await study.hears(user, "/report")

    assert "Only a manager" in study.told("ada")
    assert "Only a manager" not in study.told("bo")


@in_both_modes
async def test_a_file_in_a_dm_reaches_the_tutor(stage, handled):
    await stage.attach("ada", "capitals.csv", "Österreich,Wien".encode(), "my deck")

    [(event, content)] = handled
    assert (event.file, event.text, content.decode()) == (
        "capitals.csv",
        "my deck",
        "Österreich,Wien",
    )


async def test_a_file_that_cannot_be_fetched_comes_with_the_reason(stage, far, team, handled):
    # The same server, under a name that is not Slack's.
    elsewhere = {"url_private_download": far.site.replace("127.0.0.1", "localhost") + "/files/T1/F"}
    for oddity in ({"size": 10**9}, elsewhere):
        await stage.happens(payloads.file_message(team, "ada", "a.csv", b"a,b", **oddity))
    assert "download" not in far.calls
    far.scopes.remove("files:read")
    await stage.attach("ada", "a.csv", b"a,b")

    reasons = (downloads.TOO_LARGE, downloads.ELSEWHERE, downloads.REFUSED)
    assert [(event.file_fault, file) for event, file in handled] == [(r, None) for r in reasons]
