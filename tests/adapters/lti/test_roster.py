"""The course's roster shows who has not started, and who has left."""

import asyncio

import pytest
from aiohttp import web

from tests.rig.dashboard import Teacher
from tests.rig.lti_platform import NRPS, STUDENT, TEACHER
from tests.rig.web_stage import Client

pytestmark = pytest.mark.slow


@pytest.fixture
async def mia(school):
    """A teacher whose launch has read the roster."""
    mia = await school.teacher()
    async with asyncio.timeout(10):
        while not (await mia.get("/people"))["roster"]:
            await asyncio.sleep(0.01)
    return mia


async def standing(teacher):
    found = await teacher.get("/people")
    here = {each["id"] for each in found["people"]}
    return {
        each["name"]: "left"
        if each["has_left"]
        else "in"
        if each["learner"] in here
        else "not started"
        for each in found["roster"]
    }


async def test_every_page_is_read_and_those_who_go_and_come_back_are_followed(
    school, platform, mia
):
    school.course.people |= {f"s{n}": STUDENT for n in range(120)} | {"tom": TEACHER}
    tom = await school.teacher("tom")
    for name in ("ada", "s119"):
        await school.launches(name)
    await mia.send("POST", "/lti/roster")
    first = await standing(mia)
    assert (len(first), first["Ada"], first["S119"], first["Bo"]) == (
        122,
        "in",
        "in",
        "not started",
    )

    school.course.inactive.add("ada")
    for name in ("bo", "tom"):
        del school.course.people[name]
    await mia.send("POST", "/lti/roster")
    assert await standing(mia) == first | {"Ada": "left", "Bo": "left"}
    assert list(await mia.cells()) == ["S119"]
    await tom.get("", 403)

    school.course.inactive.clear()
    await mia.send("POST", "/lti/roster")
    assert await standing(mia) == first | {"Bo": "left"}


async def test_a_roster_that_cannot_be_read_whole_changes_nothing(
    school, rival, platform, mia, monkeypatch
):
    def replying(**options):
        async def hook(request, handler):
            return web.Response(**options)

        return hook

    async def never(request, handler):
        await asyncio.sleep(30)

    await school.launches("ada")
    before, circle = await standing(mia), {"Link": "</courses/bio/people?limit=200>; rel=next"}
    school.course.people = {f"s{n}": STUDENT for n in range(60)}

    for hook, cause in (
        (replying(text='{"members": []}'), "came back empty"),
        (replying(text="<html>Sign in</html>"), "not what LTI describes"),
        (replying(text='{"members": []}', headers=circle), "without end"),
        (replying(body=b" " * 5_000_001), "more than 5 MB"),
    ):
        platform.hooks["people"].append(hook)
        assert (
            cause
            in (await mia.send("POST", "/lti/roster", 422 if "empty" in cause else 424))["error"]
        )
    platform.next_host = rival.platform.url
    assert "no token may go" in (await mia.send("POST", "/lti/roster", 424))["error"]
    monkeypatch.setattr("adapters.lti.http.SECONDS", 0.2)
    platform.hooks["people"].append(never)
    assert "did not answer" in (await mia.send("POST", "/lti/roster", 424))["error"]

    assert await standing(mia) == before
    assert rival.platform.calls == []


async def test_a_course_that_shares_no_roster_or_names_still_has_its_students(school):
    private = {f"{NRPS}claim/namesroleservice": None, "name": None, "email": None}
    mia = await school.teacher(**private)

    ada = await school.launches("ada", **private)
    assert "does not share its roster" in (await mia.send("POST", "/lti/roster", 422))["error"]
    await ada.says("/class name Ada L")
    await school.launches("ada", **private)

    assert await standing(mia) == {"Ada L": "in"}


async def test_a_teacher_who_is_off_the_roster_stays_only_by_a_launch(school, stage, mia):
    recovery = (await mia.client.call("POST", "/recovery-link"))["url"].partition("=")[2]
    lasting = await mia.client.call(
        "POST", "/api/sign-in", json={"token": recovery, "confirmed": True}
    )
    del school.course.people["mia"]

    await mia.send("POST", "/lti/roster")
    await mia.get("")
    await Teacher(Client(stage, lasting["session_id"], lasting["token"]), mia.id).send(
        "POST", "/lti/roster"
    )

    await mia.get("", 403)


async def test_a_student_who_launches_while_the_roster_is_applied_stays_matched(
    school, world, mia, monkeypatch
):
    links = world.store.resource_links
    read = links.learners

    async def read_then_launch(*where):
        found = await read(*where)
        await school.launches("ada")
        return found

    monkeypatch.setattr(links, "learners", read_then_launch)
    await mia.send("POST", "/lti/roster")

    assert (await standing(mia))["Ada"] == "in"
