"""Scores go back to the platform's gradebook."""

import asyncio

import pytest
from aiohttp import web

from tests.rig.classes import does_the_work, joins
from tests.rig.dashboard import Teacher
from tests.rig.lti_platform import AGS, SCORE
from tests.rig.web_stage import WebStage
from tests.rig.world import World

pytestmark = pytest.mark.slow

both = pytest.mark.parametrize("kind", ["canvas", "moodle"])


def answering(status, **options):
    async def hook(request, handler):
        return web.Response(status=status, **options)

    return hook


async def unsent(teacher):
    links = await teacher.get("/lti/links")
    return [(each["name"], each["score"], each["problem"]) for k in links for each in k["unsent"]]


async def answers(school, person, count=1):
    if not person.open_question:
        await person.presses("Start")
    for _ in range(count):
        await person.answers_rightly()
        await school.settles()


@both
async def test_a_pick_makes_a_column_and_each_change_arrives_once_in_order(school, platform):
    mia, link = await school.sets_capitals()
    ada = await school.launches("ada", link)
    await school.launches("bo", link)

    await answers(school, ada, 4)
    await school.launches("ada", link)
    await school.teacher("mia", link)
    await school.settles()

    [item] = platform.picked
    assert (item["title"], item["lineItem"]["scoreMaximum"]) == ("capitals", 10)
    assert item["submission"] == {"endDateTime": "2027-01-08T16:00:00+00:00"}
    assert platform.scores == [("ada", 20), ("ada", 40), ("ada", 60), ("ada", 80)]
    assert link.columns[0].marks == {"ada": 8}
    assert platform.calls.count("score") == 4
    assert await unsent(mia) == []


@both
async def test_after_an_outage_and_a_restart_only_the_latest_score_is_sent(
    school, platform, world, clock
):
    mia, link = await school.sets_capitals()
    ada = await school.launches("ada", link)
    platform.hooks["score"] += [answering(503)] * 4

    await answers(school, ada, 3)
    assert await unsent(mia) == [("Ada", 60, "127.0.0.1 answered 503.")]
    assert (await mia.get(""))["grades_held_up"] == 1
    await world.restart()
    for seconds, calls in ((1, 3), (1, 4), (3, 4), (1, 5), (7200, 5)):
        clock.skip(seconds=seconds)
        await school.settles()
        assert platform.calls.count("score") == calls

    assert platform.scores == [("ada", 60)]
    assert (await mia.get(""))["grades_held_up"] == 0


@pytest.mark.parametrize("kind", ["moodle"])
async def test_a_lost_reply_and_a_revoked_token_are_got_past(school, platform, clock):
    async def lose_the_reply(request, handler):
        await handler(request)
        request.transport.abort()
        return web.Response()

    mia, link = await school.sets_capitals()
    ada = await school.launches("ada", link)
    platform.hooks["score"].append(lose_the_reply)
    await answers(school, ada)
    clock.skip(seconds=2)
    await school.settles()
    assert await unsent(mia) == []

    platform.tokens.clear()
    await answers(school, ada)

    assert link.columns[0].marks == {"ada": 4}


async def test_a_change_while_a_score_is_on_its_way_follows_it(school, platform):
    arrived, go_on = asyncio.Event(), asyncio.Event()

    async def slowly(request, handler):
        arrived.set()
        await go_on.wait()
        return await handler(request)

    _, link = await school.sets_capitals()
    ada = await school.launches("ada", link)
    platform.hooks["score"].append(slowly)
    await ada.presses("Start")
    await ada.answers_rightly()
    await arrived.wait()
    await ada.answers_rightly()
    go_on.set()
    await school.settles()

    assert platform.scores == [("ada", 20), ("ada", 40)]


async def test_a_refused_score_waits_with_its_cause_until_the_teacher_sends_it(
    school, platform, clock
):
    mia, link = await school.sets_capitals()
    link.columns[0].published = False
    await answers(school, await school.launches("ada", link))
    clock.skip(hours=2)
    await school.settles()
    cause = "127.0.0.1 answered 422: This assignment is still unpublished."
    assert (await unsent(mia), platform.calls.count("score")) == ([("Ada", 20, cause)], 1)

    link.columns[0].published = True
    for arrived_too, sent in ((False, 1), (False, 1), (True, 2)):
        await mia.send("POST", "/lti/resend", arrived_too=arrived_too)
        await school.settles()
        assert platform.scores == [("ada", 20)] * sent


@both
async def test_a_scope_that_is_not_allowed_is_named(school, platform):
    mia, link = await school.sets_capitals()
    platform.allowed.remove(SCORE)

    await answers(school, await school.launches("ada", link))

    [(_, _, problem)] = await unsent(mia)
    assert "does not let the tutor send scores" in problem
    assert "score" not in platform.calls


async def test_a_corrected_key_sends_the_new_score(school, platform):
    mia, link = await school.sets_capitals()
    await does_the_work(await school.launches("ada", link), Peru="Cusco")
    await does_the_work(await school.launches("bo", link))
    await school.settles()
    assert link.columns[0].marks == {"ada": 8, "bo": 10}

    draft = f"/courses/{await mia.course('capitals')}/draft"
    [topic] = (await mia.get(draft))["topics"]
    fixed = topic["questions"][0]["fields"] | {"answer": "Cusco"}
    await mia.send(
        "PUT", f"{draft}/questions", seen=None, topic=topic["fields"]["id"], question=fixed
    )
    await mia.send("POST", f"{draft}/publications", 200, seen=(await mia.get(draft))["revision"])
    await school.settles()

    assert link.columns[0].marks == {"ada": 10, "bo": 8}


async def test_leaving_erasure_and_withdrawal_leave_the_marks_alone(school, platform, world):
    mia, link = await school.sets_capitals()
    ada, bo = await school.launches("ada", link), await school.launches("bo", link)
    for person in (ada, bo):
        await answers(school, person)

    await bo.says("/class leave")
    await mia.send("PATCH", f"/assignments/{school.assignment}", withdrawn=True)
    await world.store.erase(ada.learner.id)
    await mia.send("POST", "/lti/resend", arrived_too=True)
    await school.settles()

    assert platform.scores == [("ada", 20), ("bo", 20)]
    assert b"ada@example.org" not in world.stored_bytes()


async def test_work_done_before_a_link_is_opened_follows_when_it_is(school, platform):
    _, link = await school.sets_capitals()
    await answers(school, await school.launches("ada"), 2)
    assert platform.scores == []

    await school.teacher("mia", link)
    await school.settles()

    assert platform.scores == [("ada", 40)]


async def test_a_link_made_without_deep_linking_is_given_an_assignment(school, platform):
    mia, _ = await school.sets_capitals()
    link = platform.link(school.course, "Practice", column={"scoreMaximum": 50})
    ada = await school.launches("ada", link)
    await answers(school, ada)
    [key] = [each["id"] for each in await mia.get("/lti/links") if each["title"] == "Practice"]

    await mia.send("PUT", f"/lti/links/{key}", assignment=school.assignment)
    await school.launches("ada", link)
    await school.settles()

    assert link.columns[0].marks == {"ada": 10}
    await mia.send("PUT", f"/lti/links/{key}", assignment=await mia.assigns("SQL for interviews"))
    assert "SQL for interviews is due" in (await school.launches("ada", link)).heard
    await school.settles()
    assert link.columns[0].marks == {"ada": 10}


@pytest.mark.parametrize("kind", ["moodle"])
@pytest.mark.parametrize("columns", [0, 2])
async def test_a_launch_that_names_no_column_has_its_own_found_or_made(school, platform, columns):
    _, link = await school.sets_capitals()
    if columns:
        platform.add_column(school.course, link, {"scoreMaximum": 5, "tag": "attendance"})
        link.columns.reverse()
    else:
        link.columns.clear()
    for name in ("ada", "bo"):
        await answers(school, await school.launches(name))

    await school.teacher("mia", link)
    await school.settles()

    assert [each.marks for each in link.columns] == [{}] * (columns // 2) + [{"ada": 2, "bo": 2}]


async def test_a_token_goes_to_no_other_address(school, rival, platform):
    mia, link = await school.sets_capitals()
    elsewhere = {"Location": f"{rival.platform.url}/columns/0/scores"}
    platform.hooks["score"].append(answering(307, headers=elsewhere))
    ada = await school.launches("ada", link)
    await answers(school, ada)
    assert "a redirect, which is not followed" in (await unsent(mia))[0][2]

    await school.launches(
        "ada", link, **{f"{AGS}claim/endpoint": {"lineitem": "http://school.example/1"}}
    )
    await school.settles()

    assert "not an https address" in (await unsent(mia))[0][2]
    assert rival.platform.calls == []


@pytest.mark.postgres
@pytest.mark.parametrize("kind", ["moodle"])
async def test_two_workers_send_each_score_once(school, platform, config):
    other = World(WebStage(), config)
    await other.start()
    _, link = await school.sets_capitals()

    await answers(school, await school.launches("ada", link), 5)

    await other.stop()
    assert platform.scores == [("ada", score) for score in (20, 40, 60, 80, 100)]


async def test_a_deleted_column_is_made_again(school, platform, clock):
    _, link = await school.sets_capitals()
    ada = await school.launches("ada", link)
    link.columns.clear()
    platform.hooks["score"].append(answering(404))

    await answers(school, ada)
    clock.skip(seconds=2)
    await school.settles()

    assert link.columns[0].marks == {"ada": 2}


async def test_someone_who_left_gets_their_mark_when_they_are_back(school, platform):
    mia, link = await school.sets_capitals()
    await answers(school, await school.launches("ada"))
    school.course.inactive.add("ada")
    await mia.send("POST", "/lti/roster")
    await school.teacher("mia", link)
    await school.settles()
    assert platform.scores == []

    school.course.inactive.clear()
    await mia.send("POST", "/lti/roster")
    await school.settles()

    assert platform.scores == [("ada", 20)]


async def test_a_void_in_another_class_changes_no_mark(school, platform):
    mia, link = await school.sets_capitals(pass_mark=100)
    ada = await school.launches("ada", link)
    await answers(school, ada, 2)
    course = await mia.course("capitals")
    theirs = await Teacher.of_a_new_class(mia.client, "Mia")
    await joins(ada, (await theirs.get(""))["code"])
    await theirs.assigns()

    item = (await ada.answers_given())[0].item
    await theirs.send("POST", "/rulings", course=course, item=item, ruling="void")
    await school.settles()

    assert len(await ada.answers_given()) == 1
    assert platform.scores == [("ada", 20), ("ada", 40)]
