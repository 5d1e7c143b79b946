"""Who gets in, and what they can reach."""

import asyncio
import re
from dataclasses import replace

import pytest

from adapters.cli.site import connected
from adapters.relay.local import local_address
from bot.config import Settings, SetupError
from tests.bot.llm import conftest as llm_fixtures
from tests.rig.pipe_stage import PipeStage
from tests.rig.web_stage import Client, next_event

model = llm_fixtures.model

PUBLIC = {"public_url": "https://tutor.example.org"}


def settings(**web):
    return Settings(memory={"enabled": False}, web=web)


@pytest.fixture
async def chat(world, clock):
    """The pipe, beside the web on one tutor."""
    pipe = PipeStage()
    await pipe.start(world.tutor, clock)
    yield pipe
    await pipe.stop()


async def use(stage, link, expect=200, confirmed=True):
    body = {"token": link.partition("#sign-in=")[2], "confirmed": confirmed}
    async with stage.http.post(f"{stage.url}/api/sign-in", json=body) as response:
        assert response.status == expect
        started = await response.json()
    return Client(stage, started.get("session_id"), started.get("token"))


async def link_from(chat, user="ada"):
    await chat.say(user, "/web")
    return re.search(r"http\S+", chat.screen(user)[-1].text)[0]


async def test_a_link_from_a_chat_opens_that_record_once_and_no_preview_spends_it(stage, chat):
    await chat.say("ada", "/memory add I keep bees")
    link = await link_from(chat)
    async with stage.http.get(link) as preview:
        assert preview.status == 200
    await use(stage, link, 409, confirmed=False)

    browser = await use(stage, link)

    assert [each["text"] for each in await browser.call("GET", "/memories")] == ["I keep bees"]
    await use(stage, link, 403)


async def test_a_link_expires(stage, chat, clock):
    link = await link_from(chat)
    clock.skip(minutes=11)

    await use(stage, link, 403)


async def test_two_browsers_of_one_learner_share_a_conversation(stage, chat):
    phone = await use(stage, await link_from(chat))
    laptop = await use(stage, await link_from(chat))

    await phone.turn(text="/courses")

    assert "/courses" in [
        each["text"] for each in (await laptop.call("GET", "/messages"))["blocks"]
    ]


async def test_the_printed_link_is_the_terminals_user(stage, chat):
    await chat.say("ada", "/memory add I keep bees")

    browser = await use(stage, await stage.server.link_for(local_address("ada")), confirmed=False)

    assert len(await browser.call("GET", "/memories")) == 1


async def test_only_hashes_of_tokens_are_stored(world, stage, client):
    recovery = (await client.call("POST", "/recovery-link"))["url"]
    once = re.search(r"http\S+", (await client.turn(text="/web"))["blocks"][0]["text"])[0]
    await stage.server.relay.wait_idle()
    await world.store.purge_deleted_data()

    for secret in (client.token, recovery.partition("=")[2], once.partition("=")[2]):
        assert secret.encode() not in world.stored_bytes()


async def test_a_guest_keeps_their_record_by_a_recovery_link_or_by_linking(world, stage, chat):
    guest, _ = await stage.guest()
    await guest.turn(text="/memory add I keep bees")
    recovery = (await guest.call("POST", "/recovery-link"))["url"]
    code = re.search(r"link (\w{4}-\w{4})", str(await guest.turn(text="/link")))[1]

    await chat.say("ada", f"/link {code}")

    for browser in (guest, await use(stage, recovery), await use(stage, recovery)):
        assert len(await browser.call("GET", "/memories")) == 1
        assert not (await browser.call("GET", "/api/me"))["guest"]


async def test_signing_out_everywhere_ends_sessions_streams_and_links(stage, client):
    recovery = (await client.call("POST", "/recovery-link"))["url"]
    other, bo = await use(stage, recovery), await stage.client("bo")

    async with other.request("GET", "/events") as stream:
        await client.call("DELETE", "?everywhere=true", 204)
        assert (await next_event(stream))[0] == "signed-out"

    for each in (client, other):
        await each.call("GET", expect=401)
    await use(stage, recovery, 403)
    await bo.call("GET")


async def test_every_route_of_a_session_needs_its_own_token(stage, client):
    bo = await stage.client("bo")
    routes = [
        (method, re.sub(r"{\w+}", "0" * 20, path.replace("{session_id}", client.id)))
        for path, methods in (await client.call("GET", "/api/../openapi.json"))["paths"].items()
        for method in methods
        if "{session_id}" in path
    ]
    assert len(routes) > 15

    for method, path in routes:
        await bo.call(method, path, 403, json={"text": "hi"})
        async with stage.http.request(method, stage.url + path, json={"text": "hi"}) as response:
            assert response.status == 401


async def test_a_file_and_a_button_are_only_their_owners(stage, ada, client):
    await ada.says("/memory add I keep bees")
    [url] = (await client.turn(text="/export"))["blocks"][0]["files"]
    await ada.says("/forget")
    bo = await stage.client("bo")

    await bo.call("GET", url.replace(client.id, bo.id), 404)
    await bo.turn(press=ada.button("Erase everything").handle)

    async with client.request("GET", url) as response:
        assert response.content_type == "application/octet-stream"
        assert response.headers["Content-Disposition"].startswith("attachment")
        assert "sandbox" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example.org"}, 421),
        ({"Origin": "https://other.example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
async def test_a_request_from_another_site_is_refused(client, headers, status):
    await client.call(
        "POST", f"/api/turn/{client.id}", status, json={"text": "hi"}, headers=headers
    )


@pytest.mark.parametrize("config", [settings(**PUBLIC)])
async def test_a_public_address_takes_no_guests_unless_told_to(world, stage):
    assert "/web" in (await stage.guest(403))[1]["error"]


@pytest.mark.parametrize(
    "config", [settings(**PUBLIC, guests=True, new_guests_an_hour_each_address=2)]
)
async def test_a_public_address_has_a_strict_cookie_and_policy_and_limits_guests(world, stage):
    async def arrives(address):
        headers = {"Host": "tutor.example.org", "X-Forwarded-For": address}
        async with stage.http.post(f"{stage.url}/api/session", headers=headers) as response:
            return response

    first = await arrives("2001:db8::1")

    cookie = first.cookies["__Host-tutorbot"]
    assert (cookie["secure"], cookie["httponly"], cookie["samesite"]) == (True, True, "lax")
    assert "default-src 'none'" in first.headers["Content-Security-Policy"]
    addresses = ("2001:db8::2", "2001:db8::3", "192.0.2.1")
    assert [(await arrives(each)).status for each in addresses] == [200, 429, 200]


@pytest.mark.parametrize("config", [settings(**PUBLIC, guests=True, guest_file_megabytes=1)])
async def test_a_guests_file_is_limited_whether_or_not_its_length_is_declared(world, stage):
    async def in_pieces():
        for _ in range(3):
            yield bytes(400_000)

    guest, _ = await stage.guest()

    for data in (bytes(1_000_001), in_pieces()):
        refusal = await guest.call("POST", "/files?name=big.csv", 413, data=data)
        assert "larger than 1 MB" in refusal["error"]


@pytest.mark.parametrize("config", [settings(streams=2)])
async def test_streams_are_limited(client):
    async with client.request("GET", "/events") as one, client.request("GET", "/events") as two:
        await asyncio.gather(one.content.readline(), two.content.readline())
        await client.call("GET", "/events", 429)


async def test_without_a_public_address_it_listens_on_loopback_alone(world):
    wider = world.settings.model_copy(
        update={"web": world.settings.web.model_copy(update={"host": "192.0.2.1"})}
    )
    world.tutor.deps = replace(world.tutor.deps, settings=wider)

    with pytest.raises(SetupError, match=r"web\.public_url"):
        async with connected(world.tutor):
            pass


class TestWithAModel:
    @pytest.fixture(params=[False, True])
    def config(self, model, request):
        web = {"guests_use_model": request.param}
        return Settings(memory={"enabled": False}, llm=model.settings(), web=web)

    @pytest.mark.slow
    async def test_a_guest_spends_nothing_unless_that_is_allowed(self, world, stage, model, config):
        guest, _ = await stage.guest()

        await guest.turn(text="why do we divide by n-1?")

        assert bool(model.calls) == config.web.guests_use_model
