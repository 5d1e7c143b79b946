"""Nobody gets in who should not."""

import asyncio
import base64
import hmac
import json
import time

import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from sqlalchemy import select

from bot.store.schema import learners
from tests.rig.dashboard import Teacher
from tests.rig.lti import LAUNCH_COOKIE, fetch
from tests.rig.lti_platform import DL, ELSEWHERE, LTI, private_key
from tests.rig.web_stage import WebStage
from tests.rig.world import World


def is_refused(reply, cause):
    assert 400 <= reply.status < 500, reply.text
    assert cause in reply.text
    assert "<html" in reply.text
    return LAUNCH_COOKIE not in reply.cookies


async def test_a_launch_with_any_wrong_claim_is_refused_with_its_cause(school, world):
    now = int(time.time())
    for changes, cause in (
        ({"iss": "https://elsewhere.example"}, "issuer"),
        ({"iss": "https://canvas"}, "issuer"),
        ({"aud": "20002"}, "audience"),
        ({"aud": ["10001", "20002"]}, "audience"),
        ({"aud": ["10001", "20002"], "azp": "20002"}, "audience"),
        ({"exp": now - 10}, "expired"),
        ({"exp": None}, "exp"),
        ({"iat": now + 3600, "exp": now + 7200}, "future"),
        ({"nonce": "another"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"sub": None}, "sub"),
        ({"sub": ""}, "sub"),
        ({f"{LTI}deployment_id": "<b>2"}, "deployment “&lt;b&gt;2”"),
        ({f"{LTI}deployment_id": None}, "deployment_id"),
        ({f"{LTI}version": "1.1"}, "version"),
        ({f"{LTI}message_type": "LtiStartProctoring"}, "message_type"),
        ({f"{LTI}resource_link": None}, "resource_link"),
        ({f"{LTI}roles": "Instructor"}, "roles"),
    ):
        assert is_refused(await school.tries("ada", school.menu, **changes), cause)

    assert not await world.store.database.rows(select(learners))
    shared = {"aud": ["10001", "20002"], "azp": "10001"}
    assert (await school.tries("ada", school.menu, **shared)).status == 303


async def test_a_forged_signature_is_refused(school, platform):
    def with_the_public_key_as_a_secret(claims):
        pem = (
            private_key("first")
            .public_key()
            .public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
        )
        parts = [json.dumps(each).encode() for each in ({"alg": "HS256", "kid": "first"}, claims)]
        signed = b".".join(base64.urlsafe_b64encode(each).rstrip(b"=") for each in parts)
        return (
            signed
            + b"."
            + base64.urlsafe_b64encode(hmac.digest(pem, signed, "sha256")).rstrip(b"=")
        ).decode()

    for forge, cause in (
        (lambda c: jwt.encode(c, private_key("thief"), "RS256", {"kid": "first"}), "signature"),
        (lambda c: jwt.encode(c, private_key("thief"), "RS256", {"kid": "thief"}), "does not list"),
        (lambda c: jwt.encode(c, None, "none"), "algorithm"),
        (with_the_public_key_as_a_secret, "algorithm"),
        (lambda c: "not.a.token", "cannot be used"),
    ):
        claims, state, cookies = await school.begins("ada", school.menu)
        assert is_refused(await school.posts(forge(claims), state, cookies), cause)


async def test_a_platforms_new_key_is_fetched_and_its_old_one_dropped(school, platform):
    await school.launches("ada")
    await school.launches("bo")
    platform.kid = "second"
    await school.launches("ada")
    assert platform.calls.count("keys") == 2

    claims, state, cookies = await school.begins("ada", school.menu)
    old = jwt.encode(claims, private_key("first"), "RS256", {"kid": "first"})
    assert is_refused(await school.posts(old, state, cookies), "does not list")


@pytest.mark.parametrize("kind", ["moodle"])
async def test_a_launch_works_once_and_only_in_the_browser_that_began_it(school, platform):
    claims, state, cookies = await school.begins("ada", school.menu)
    token, (_, other_state, other_cookies) = (
        platform.signed(claims),
        await school.begins("bo", school.menu),
    )

    assert is_refused(await school.posts(token, state, {}), "state cookie")
    assert is_refused(await school.posts(token, state, other_cookies), "state cookie")
    assert is_refused(await school.posts(token, "made-up", cookies), "state is unknown")
    assert is_refused(await school.posts(token, other_state, other_cookies), "nonce")
    replies = await asyncio.gather(*(school.posts(token, state, cookies) for _ in range(5)))

    assert sorted(each.status for each in replies) == [303, 401, 401, 401, 401]


async def test_a_proof_in_place_of_the_cookie_counts_only_from_our_own_page(school, platform):
    claims, state, cookies = await school.begins("ada", school.menu)
    token, proof = platform.signed(claims), cookies[f"lti-{state}"]

    foreign = await school.posts(token, state, {}, proof=proof)
    wrong = await school.posts(token, state, {}, origin=platform.tool, proof="guess")
    right = await school.posts(token, state, {}, origin=platform.tool, proof=proof)

    assert "prove.js" in foreign.text
    assert proof not in foreign.text
    assert is_refused(wrong, "state cookie")
    assert "new_tab.js" in right.text
    from_elsewhere = {"Origin": platform.url}
    tab = f"{platform.tool}/lti/tab"
    assert (
        await fetch("POST", tab, None, from_elsewhere, data=right.given["fields"])
    ).status == 403
    assert LAUNCH_COOKIE in (await fetch("POST", tab, data=right.given["fields"])).cookies


@pytest.mark.postgres
async def test_a_login_on_one_worker_is_finished_once_among_all(school, platform, config):
    other = World(WebStage(), config)
    await other.start()
    claims, state, cookies = await school.begins("ada", school.menu)

    workers = (other.stage.url, platform.tool) * 3
    replies = await asyncio.gather(
        *(school.posts(platform.signed(claims), state, cookies, w) for w in workers)
    )

    await other.stop()
    assert [each.status for each in replies].count(303) == 1


async def test_a_login_must_name_one_registration(school, rival, platform):
    login, url = platform.login("ada", school.course, school.menu), f"{platform.tool}/lti/login"

    for changes, cause in (
        ({"iss": "<script>"}, "issuer “&lt;script&gt;”"),
        ({"client_id": "30003"}, "No platform is registered"),
        ({"client_id": ""}, "several registrations"),
        ({"login_hint": ""}, "login_hint"),
    ):
        assert is_refused(await fetch("GET", url, params=login | changes), cause)
    steered = await fetch("GET", url, params=login | {"target_link_uri": "https://evil.example"})
    assert "evil" not in steered.location
    assert is_refused(
        await fetch("POST", f"{platform.tool}/lti/launch", data=b"\xff=\0"), "LTI 1.3"
    )


async def test_one_registration_reaches_nothing_of_anothers(school, rival, world):
    mia, link = await school.sets_capitals()
    ada = await school.launches("ada", link)
    rival.course.copied_from = "bio"

    stolen = rival.platform.link(rival.course, "Stolen", link.custom)
    other_mia = await rival.teacher("mia", stolen, called="other mia")
    other_ada = await rival.launches("ada", stolen, called="other ada")

    assert other_mia.id != mia.id
    assert other_ada.learner.id != ada.learner.id  # Though their emails are the same.
    assert await other_mia.get("/assignments") == []
    await Teacher(other_mia.client, mia.id).get("/gradebook", 403)
    claims, state, cookies = await school.begins("mia", link)
    signed_for_theirs = rival.platform.signed(claims | {"aud": "20002"})
    assert is_refused(await school.posts(signed_for_theirs, state, cookies), "audience")


async def test_only_a_courses_staff_may_pick_or_see_its_grades(school, rival, world, stage):
    mia, link = await school.sets_capitals()
    await school.launches("ada", link)
    await school.launches("dean", link, **{f"{LTI}roles": ELSEWHERE})
    stranger = await rival.teacher(called="stranger")
    ticket = (await school.tries("mia", None)).given["ticket"]
    [key] = [each["id"] for each in await mia.get("/lti/links") if each["assignment"]]
    body = {"ticket": ticket, "assignment": school.assignment}

    assert is_refused(await school.tries("ada", None), "Only a course's teachers")
    assert is_refused(await school.tries("dean", None), "Only a course's teachers")
    script = {f"{DL}deep_linking_settings": {"deep_link_return_url": "javascript:alert(1)"}}
    assert is_refused(await school.tries("mia", None, **script), "https")
    for name in ("ada", "dean", "stranger"):
        them = Teacher(await stage.client(name), mia.id)
        await them.get("/lti/links", 403)
        for method, path in (
            ("POST", "picks"),
            ("POST", "resend"),
            ("POST", "roster"),
            ("PUT", f"links/{key}"),
        ):
            await them.send(method, f"/lti/{path}", 403, **body)
    await stranger.send("POST", "/lti/picks", 400, **body)
    await stranger.send("PUT", f"/lti/links/{key}", 422, **body)
    assert (await fetch("GET", f"{stage.url}/api/classes/{mia.id}/lti/links")).status == 401


async def test_a_launched_session_ends_and_leaves_the_browsers_own_alone(school, stage, clock):
    own = {"tutorbot": (await stage.client("cy")).token}
    both = own | (await school.tries("ada", school.menu)).cookies

    async def who(cookies):
        reply = await fetch("GET", f"{stage.url}/api/me", cookies)
        assert reply.cookies.get("tutorbot") in (None, own["tutorbot"])
        return json.loads(reply.text).get("session_id")

    assert await who(both) not in (None, await who(own))
    clock.skip(hours=12)
    assert await who(both) is None
    again = await fetch("POST", f"{stage.url}/api/session", both, json={})
    assert (again.status, set(again.cookies.values())) == (200, {""})
    assert "tutorbot" not in again.cookies


async def test_only_a_launched_session_can_be_framed(school, stage):
    own = {"tutorbot": (await stage.client("cy")).token}
    launched = (await school.tries("mia", school.menu)).cookies

    async def is_framed(path, cookies):
        header = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
        async with stage.http.get(stage.url + path, headers=header) as response:
            return "frame-ancestors 'none'" not in response.headers["Content-Security-Policy"]

    for path in ("/lti/", "/lti/teach"):
        assert await is_framed(path, launched)
        assert not await is_framed(path, own)
    assert not await is_framed("/", launched)
