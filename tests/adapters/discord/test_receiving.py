from dataclasses import replace

import discord
import pytest

from adapters.discord.receiver import DM_CLOSED, NOT_STORED
from bot.chat.commands import COMMANDS
from bot.chat.events import Address
from bot.chat.messages import BUTTON_ID
from bot.course.model import Format
from bot.store.database import StoreError


@pytest.fixture
def server(world, stage):
    return stage.env.create_guild()


@pytest.fixture
def channel(server):
    return server.create_text_channel("study")


@pytest.fixture
def member(server, stage):
    return server.add_member(stage.user("ada"))


def failing(error):
    async def fail(*_):
        raise error

    return fail


async def test_every_command_is_offered_in_a_dm_and_none_leaves_thinking_behind(ada, stage):
    assert set(stage.user("ada").available_commands()) == set(COMMANDS)

    result = await stage.user("ada").slash("help")

    assert result.acknowledged
    assert result.response is None
    assert len(ada.screen) == 1


async def test_a_command_in_a_server_is_answered_in_the_dm(ada, stage, member, channel):
    await member.slash(channel, "learn", course="variance")

    [notice] = stage.messages(channel)
    assert (notice.content, notice.is_ephemeral) == ("I've answered in our DM.", True)
    assert "The plan" in ada.heard


async def test_someone_whose_dm_is_closed_learns_how_to_open_it(stage, member, channel):
    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)

    await member.slash(channel, "learn", course="variance")

    assert [(m.content, m.is_ephemeral) for m in stage.messages(channel)] == [(DM_CLOSED, True)]


async def test_a_failed_turn_leaves_no_thinking_in_a_server(
    ada, stage, member, channel, monkeypatch
):
    monkeypatch.setattr("bot.tutor.dispatch", failing(ValueError()))

    await member.slash(channel, "help")

    [apology] = stage.messages(channel)
    assert "went wrong" in apology.content
    assert apology.is_ephemeral


async def test_what_cannot_be_stored_is_owned_up_to(ada, world, monkeypatch):
    monkeypatch.setattr(world.store.inbox, "accept", failing(StoreError("the disk is full")))

    for text in ("hi", "/help"):
        await ada.says(text)
        assert ada.heard == NOT_STORED


async def test_managers_are_known_by_their_rights(world, stage, server, channel, monkeypatch):
    events, accept = [], world.store.inbox.accept
    monkeypatch.setattr(world.store.inbox, "accept", lambda e: events.append(e) or accept(e))

    for right in ("manage_channels", "manage_guild", "manage_messages"):
        role = server.create_role(right, permissions=discord.Permissions(**{right: True}))
        await server.add_member(stage.user(right), roles=[role]).slash(channel, "help")

    assert [event.manager for event in events] == [True, True, False]


async def test_bots_are_ignored_and_a_file_is_noticed(ada, stage):
    robot, backend = stage.env.create_user("robot", bot=True), stage.env.backend
    stage.env.http_requests.clear()
    await robot.send_dm("hi")
    assert not stage.env.http_requests

    person = stage.user("ada")
    file = backend.cdn.store_attachment(
        1, person.dm_channel.id, "capitals.csv", b"France,Paris", None
    )
    await person.send_dm("", attachments=[file])
    assert "1 card" in ada.heard


async def test_another_persons_button_changes_nothing(ada, bo, stage, world, server, channel):
    await ada.says("hi")
    greeting, _ = await world.store.outbox.find(BUTTON_ID.match(ada.button("Start").handle[1])[2])
    in_public = replace(greeting, to=Address("discord", "", None, str(channel.id)))
    await stage.client.relay.platform.send(in_public, None)

    member = server.add_member(stage.user("bo"))
    await member.click(channel.last_message, custom_id=ada.button("Start").handle[1])
    await bo.looks_again()

    assert "someone else's" in stage.messages(channel)[-1].content
    assert len(ada.screen) == 1
    assert bo.state.lesson is None
    assert [message.is_ephemeral for message in stage.messages(channel)] == [False, True]


async def test_a_form_shows_its_message_and_can_be_sent_after_a_restart(ada, stage, world):
    await ada.says("/memory")
    person = stage.user("ada")
    asked = person.dm_channel.last_message
    opened = await person.click(asked, label="Set a goal")
    assert opened.modal["title"] == "Set a goal"
    assert opened.modal["components"][0]["content"] == asked.content

    await world.restart()
    await person.submit_modal(opened, {"text": "pass in June"})

    await ada.says("/memory")
    assert "pass in June" in ada.heard


async def test_a_code_file_answers_the_open_question(ada):
    question = await ada.reaches(Format.SQL, "filtering")

    await ada.drops("answer.sql", question.answer.encode())

    last = (await ada.answers_given())[-1]
    assert (last.item, last.right) == (question.item, True)
