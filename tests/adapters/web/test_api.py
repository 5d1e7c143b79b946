"""A program takes a lesson over HTTP."""

import asyncio
import io
import socket
import zipfile

import pytest
from sqlalchemy import select

from bot.store import schema
from bot.store.database import StoreError
from bot.store.transcripts import PAGE
from tests.rig.packages import Note, package, picture
from tests.rig.web_stage import next_event

DECK = b"front,back\nCapital of Peru?,Lima\nCapital of Mali?,Bamako\n"


def button(reply, role):
    return [b["id"] for block in reply["blocks"] for b in block["buttons"] if b["role"] == role][-1]


async def test_a_guest_starts_a_lesson_and_answers_a_question(world, stage):
    guest, reply = await stage.guest(course="statistics")
    while reply["blocks"][-1]["kind"] != "check":
        reply = await guest.turn(press=button(reply, "continue"))

    reply = await guest.turn(answer="A" if "choice" in str(reply) else "123456")

    assert {"correct", "incorrect"} & {block.get("verdict") for block in reply["blocks"]}
    progress = await guest.call("GET")
    assert (progress["answers"], progress["concepts"][0]["id"]) == (1, "averages")


async def test_a_repeated_id_counts_once_even_when_both_arrive_together(ada, client):
    await ada.says("/learn averages")
    await ada.reads_on()

    both = [client.turn(id="same", answer=ada.open_question.answer) for _ in range(2)]

    assert sorted(reply["duplicate"] for reply in await asyncio.gather(*both)) == [False, True]
    assert len(await ada.answers_given()) == 1


async def test_two_people_may_use_the_same_id(stage, client):
    other = await stage.client("bo")

    assert not (await client.turn(id=1, text="hi"))["duplicate"]
    assert not (await other.turn(id=1, text="hi"))["duplicate"]


@pytest.mark.parametrize("together", [True, False])
async def test_an_answer_is_never_taken_for_talk_and_can_have_a_confidence(
    ada, client, clock, together
):
    await ada.drops("capitals.csv", DECK)
    await ada.starts_the_deck()
    await ada.finishes()
    clock.skip(days=30)
    await ada.says("/review")

    if together:
        await client.turn(answer="remind me tomorrow", confidence=4)
    else:
        await client.turn(answer="remind me tomorrow")
        await client.turn(confidence=4)

    last = (await ada.answers_given())[-1]
    assert (last.said, last.right, last.confidence.label) == (
        "remind me tomorrow",
        False,
        "Certain",
    )


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 422, "either"),
        ({"text": "a", "answer": "b"}, 422, "either"),
        ({"confidence": 5}, 422, "`confidence`"),
        ({"confidence": 2}, 409, "nothing is asking"),
        ({"text": "x" * 600_000}, 413, "larger than"),
    ],
)
async def test_a_bad_turn_is_refused_with_its_cause(client, body, status, cause):
    assert cause in (await client.turn(status, **body))["error"]


async def test_an_unknown_course_makes_no_guest(world, stage):
    _, reply = await stage.guest(404, course="beekeeping")

    assert "no such course" in reply["error"]
    assert not await world.store.database.rows(select(schema.learners))


async def test_a_stream_brings_replies_and_reminders_and_resumes_where_it_stopped(
    ada, client, clock
):
    await ada.has_a_lesson()
    async with client.request("GET", "/events") as stream:
        await ada.says("/reminders on 19:00 UTC")
        (_, typed), (_, reply) = await next_event(stream), await next_event(stream)
    assert (typed["kind"], typed["text"], reply["kind"]) == (
        "you",
        "/reminders on 19:00 UTC",
        "notice",
    )

    await clock.tick_at("2027-01-20T19:00Z")

    async with client.request(
        "GET", "/events", headers={"Last-Event-ID": str(reply["id"])}
    ) as stream:
        assert "⏰" in (await next_event(stream))[1]["title"]


@pytest.mark.slow
async def test_a_long_history_comes_in_pages(client):
    said = [f"/memory delete {number}" for number in range(PAGE // 2 + 1)]
    for text in said:
        await client.turn(text=text)

    latest = await client.call("GET", "/messages")
    earlier = await client.call("GET", "/messages", params={"before": latest["earlier"]})

    assert [b["text"] for p in (earlier, latest) for b in p["blocks"] if b["kind"] == "you"] == said
    assert "earlier" not in earlier


async def test_a_message_in_distress_is_not_kept(world, client):
    reply = await client.turn(text="i want to kill myself")

    assert reply["blocks"]
    assert "kill myself" not in str(await client.call("GET", "/messages"))


async def test_a_chart_comes_at_every_setting(ada, client):
    await ada.says("/learn standard-error")
    reply = await client.turn(press=ada.button("Continue").handle)

    chart = await client.call("GET", reply["blocks"][-1]["chart"])

    assert chart["settings"][chart["position"]]["figure"]["caption"] == reply["blocks"][-1]["text"]
    assert (
        len({each["figure"]["title"] for each in chart["settings"]}) == len(chart["settings"]) > 2
    )


async def test_the_overview_shows_what_was_known_on_each_day(ada, client, clock):
    await ada.has_a_lesson("averages", misses=1)
    first_day = (await ada.progress()).concepts[0].mastery
    clock.skip(days=3)
    await ada.has_a_lesson("variance")

    overview = await client.call("GET", "/overview")

    before, first, *_, today = overview["days"]
    assert (before["mastery"], before["answers"]) == ([None, None], 0)
    assert first["mastery"] == [pytest.approx(first_day, abs=0.02), None]
    assert today["mastery"] == [round(each.mastery, 3) for each in (await ada.progress()).concepts]
    assert first["misconceptions"] == ["open"]


async def test_a_card_is_found_edited_and_suspended_by_its_owner_alone(ada, client, stage):
    await ada.drops("capitals.csv", DECK)
    [card] = (await client.call("GET", "/cards", params={"search": "MALI capital"}))["cards"]
    path = f"/cards/{card['course']}/{card['item']}"

    await (await stage.client("bo")).call("PATCH", path, 404, json={"answer": "Paris"})
    await client.call("PATCH", path, 204, json={"prompt": "Mali's capital?", "suspended": True})

    [after] = (await client.call("GET", "/cards", params={"suspended": "true"}))["cards"]
    assert after == card | {"prompt": "Mali's capital?", "suspended": True}


async def test_a_cards_picture_is_its_owners_alone(ada, client, stage):
    note = Note(('<img src="robin.png">', "robin"))
    await ada.drops("birds.apkg", package([note], media={"robin.png": picture()}))
    [url], bo = (
        (await client.call("GET", "/cards"))["cards"][0]["pictures"],
        await stage.client("bo"),
    )

    assert (await client.call("GET", url)).startswith(b"\x89PNG")
    await bo.call("GET", url.replace(client.id, bo.id), 404)


async def test_a_memory_is_corrected_and_deleted_by_its_owner_alone(ada, client, stage):
    await ada.says("/memory add I keep bees")
    [bees] = await client.call("GET", "/memories")

    await (await stage.client("bo")).call("DELETE", f"/memories/{bees['id']}", 404)
    await client.call("PUT", f"/memories/{bees['id']}", 204, json={"text": "I keep wasps"})
    [wasps] = await client.call("GET", "/memories")
    await client.call("DELETE", f"/memories/{wasps['id']}", 204)

    assert wasps["text"] == "I keep wasps"
    assert await client.call("GET", "/memories") == []


async def test_the_record_is_exported_and_then_erased_with_its_sessions(world, ada, client):
    await ada.says("/memory add I keep axolotls")

    exported = zipfile.ZipFile(io.BytesIO(await client.call("GET", "/export")))
    await client.call("DELETE", "/record", 204)

    assert any(b"axolotls" in exported.read(name) for name in exported.namelist())
    assert b"axolotls" not in world.stored_bytes()
    await client.call("GET", expect=401)


async def test_a_replys_body_is_not_held_back_until_its_headers_are_acknowledged(world, stage):
    listener = stage.server._listener

    assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_a_turn_that_is_stored_but_put_off_is_pending(world, stage, client, monkeypatch):
    async def down(event):
        raise StoreError("down")

    monkeypatch.setattr(stage.server.relay.tutor, "handle", down)

    assert (await client.turn(id="1", text="/help"))["pending"]
