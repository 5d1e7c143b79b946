"""Registering a platform in each of three ways, and what an operator can do afterwards."""

import asyncio
import json
import re

import pytest

from adapters.cli.main import run
from tests.rig.lti import School, fetch
from tests.rig.lti_platform import ROSTER, SCORE, TOOL

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("world")]


@pytest.fixture
def tutorbot(capsys, monkeypatch):
    monkeypatch.setenv("TUTORBOT_MEMORY__ENABLED", "false")

    async def command(line, status=0):
        assert await asyncio.to_thread(run, line.split()) == status
        return "".join(capsys.readouterr())

    return command


def adding(platform, deployment="1"):
    return f"lti add --issuer {platform.issuer} --client-id 10001 --deployment-id {deployment}"


def addresses(platform):
    paths = {"auth": "auth", "token": "token", "jwks": "keys"}
    return " ".join(f"--{flag}-url {platform.url}/{path}" for flag, path in paths.items())


async def registers(platform, address):
    given = {"openid_configuration": f"{platform.url}/openid", "registration_token": "to-register"}
    return await fetch("GET", address, params=given)


async def test_a_platform_is_added_checked_removed_and_erased(tutorbot, world, platform):
    school = School(world, platform)
    school.course.title = "Atlas 101"
    assert "needs --auth-url and" in await tutorbot(adding(platform), 1)
    plain = addresses(platform).replace("127.0.0.1", "school.example", 1)
    assert "only for loopback" in await tutorbot(f"{adding(platform)} {plain}", 1)

    assert f"{world.stage.url}/lti/login" in await tutorbot(
        f"{adding(platform)} {addresses(platform)}"
    )
    await tutorbot(adding(platform, "2"))
    [listed] = json.loads(await tutorbot("lti list --json"))
    assert listed["deployments"] == ["1", "2"]
    mia, link = await school.sets_capitals()
    await school.launches("ada", link)
    assert f"ok   LTI {listed['id']}: {platform.issuer} lists 1 key" in await tutorbot("doctor")
    platform.allowed.remove(SCORE)
    assert "FIX  LTI" in await tutorbot("doctor", 1)
    assert "answers" in await tutorbot(f"progress --json --user lti:{listed['id']}:ada")

    await tutorbot(f"lti remove {listed['id']}")
    await mia.get("", 401)
    login = platform.login("ada", school.course, link)
    assert (await fetch("GET", f"{platform.tool}/lti/login", params=login)).status == 403
    assert "No platform" in await tutorbot("lti list")
    await tutorbot(f"forget --group lti:{listed['id']}")
    assert not re.search(b"@example.org|Atlas 101|Vientiane", world.stored_bytes())


@pytest.mark.parametrize("kind", ["moodle"])
async def test_an_invitation_registers_one_platform(tutorbot, world, platform, platforms):
    uninvited = await registers(platform, f"{platform.tool}/lti/register")
    assert (uninvited.status, platform.calls) == (403, [])
    address = (await tutorbot("lti invite")).split()[-1]
    platform.allowed.remove(ROSTER)

    assert (await registers(platform, address)).given == {"waits": False}

    assert set(platform.registration["scope"].split()) == platform.allowed
    assert (
        platform.registration[TOOL]["custom_parameters"]["context_history"] == "$Context.id.history"
    )
    assert "Welcome" in (await School(world, platform).launches("ada")).heard
    assert (await registers(await platforms("moodle"), address)).status == 403
    again = await registers(platform, (await tutorbot("lti invite")).split()[-1])
    assert again.status == 409


async def test_a_registration_must_prove_its_issuer_and_keep_its_token(
    tutorbot, platform, platforms
):
    address, other = (await tutorbot("lti invite")).split()[-1], await platforms("moodle")

    assert "issuer is not on" in (await registers(platform, address)).text
    platform.issuer, platform.next_host = platform.url, other.url
    assert "no token may go" in (await registers(platform, address)).text
    assert other.calls == []

    platform.next_host = None
    assert "deployment id" in (await registers(platform, address)).text
    assert "it has no deployment" in await tutorbot("doctor", 1)


async def test_canvass_json_has_what_canvas_asks_for(stage):
    config = json.loads((await fetch("GET", f"{stage.url}/lti/config")).text)

    [canvas] = config["extensions"]
    places = {each["placement"]: each["message_type"] for each in canvas["settings"]["placements"]}
    assert (canvas["platform"], canvas["privacy_level"]) == ("canvas.instructure.com", "public")
    assert places["assignment_selection"] == "LtiDeepLinkingRequest"
    assert config["oidc_initiation_url"] == f"{stage.url}/lti/login"
    assert config["public_jwk_url"] == f"{stage.url}/lti/jwks"
    assert SCORE in config["scopes"]


async def test_the_key_is_made_once_kept_secret_and_rotated(tutorbot, school, world):
    async def listed():
        keys = json.loads((await fetch("GET", f"{world.stage.url}/lti/jwks")).text)["keys"]
        assert all(key.keys() == {"kty", "n", "e", "alg", "use", "kid"} for key in keys)
        return [key["kid"] for key in keys]

    [[first], same] = await asyncio.gather(listed(), listed())
    await world.restart()
    assert await listed() == same == [first]

    said = await tutorbot("lti rotate")
    [second, old] = await listed()
    assert (old, second in said) == (first, True)
    await school.sets_capitals()  # The platform checks the pick's signature.
    await tutorbot("lti rotate --revoke")
    [third] = await listed()
    assert third not in (first, second)
