"""Coming in from a course's page."""

import asyncio
from copy import copy

import pytest
from yarl import URL

from adapters.lti.claims import course_role
from bot.config import Settings
from tests.rig.classes import does_the_work
from tests.rig.lti import LAUNCH_COOKIE, fetch, register
from tests.rig.lti_platform import ASSISTANT, ELSEWHERE, LTI, STUDENT, STUDENT_VIEW, TEACHER
from tests.rig.pipe_stage import PipeStage

pytestmark = pytest.mark.slow

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        (TEACHER, "teacher"),
        ([f"{MEMBERSHIP}#Administrator"], "teacher"),
        (["Instructor"], "teacher"),
        (ASSISTANT, "assistant"),
        (STUDENT + ELSEWHERE, "member"),
        (STUDENT + [f"{MEMBERSHIP}/Instructor#TeachingAssistant"], "member"),
        (STUDENT_VIEW, "preview"),
        (ELSEWHERE, None),
        ([f"{MEMBERSHIP}#Mentor", f"{MEMBERSHIP}/Learner#Instructor"], None),
        ([], None),
    ],
)
def test_only_roles_in_the_course_count(roles, role):
    assert course_role(roles) == role


async def test_a_student_lands_in_their_assignment_and_is_told_once_what_is_seen(school, clock):
    mia, link = await school.sets_capitals()

    ada = await school.launches("ada", link)

    assert ada.landed == "/lti/?seen=0"
    assert "Welcome to Geography" in ada.heard
    assert "go to the course's gradebook. They never see your messages" in ada.heard
    assert "capitals is due Friday 8 January at 17:00 (Berlin" in ada.new_messages[-1].text
    assert (await clock.advance(hours=1))["ada"] == []
    await ada.presses("Start")
    assert ada.open_question.prompt.startswith("Capital of")
    await school.launches("ada", link)
    assert "never see" not in ada.heard
    assert list(await mia.cells()) == ["Ada"]


async def test_students_who_come_before_any_teacher_get_in_and_share_one_class(school):
    names = [f"student{n}" for n in range(12)]
    school.course.people |= dict.fromkeys(names, STUDENT)

    replies = await asyncio.gather(*(school.tries(name, school.menu) for name in names))
    ada = await school.launches("ada")
    await ada.says("/learn statistics")

    assert {each.status for each in replies} == {303}
    assert ada.state.lesson
    assert (await (await school.teacher()).get(""))["members"] == 13


async def test_someone_with_no_role_or_no_course_only_studies(school):
    mia = await school.teacher()

    for name, changes in (("dean", {}), ("ada", {f"{LTI}context": None})):
        assert "What I can do" in (await school.launches(name, **changes)).heard

    assert (await mia.get(""))["members"] == 0


async def test_each_launch_brings_the_role_that_the_course_now_gives(school, world):
    mia = await school.teacher()
    school.course.people["bo"] = ASSISTANT
    bo = await school.teacher("bo")
    assert (await bo.get(""))["role"] == "assistant"
    await mia.send("PATCH", f"/people/{await mia.person('Bo')}", 422, role="teacher")

    school.course.people["bo"] = STUDENT
    assert "never see" in (await school.launches("bo")).heard
    await bo.get("", 403)
    del school.course.people["mia"]
    await school.launches("mia")
    await mia.get("", 403)


async def test_student_view_does_the_work_and_reaches_no_gradebook(school, platform):
    mia, link = await school.sets_capitals()
    school.course.people["test"] = STUDENT_VIEW

    tester = await school.launches("test", link)
    assert "Student View" in tester.heard
    await does_the_work(tester)
    await mia.send("POST", "/lti/roster")
    await mia.send("POST", "/lti/resend", arrived_too=True)
    await school.settles()

    await tester.says("/assign")
    assert "passed" in tester.heard
    assert (platform.scores, await mia.cells()) == ([], {})
    assert [each["name"] for each in (await mia.get("/people"))["roster"]] == ["Ada", "Bo"]


@pytest.mark.parametrize("first", ["mia", "new teacher", "cy"])
async def test_a_copied_course_gets_a_new_class_with_the_same_assignments(school, platform, first):
    old, link = await school.sets_capitals()
    await old.assigns("Introductory statistics", topics=["averages"])
    await school.launches("ada", link)
    people = {"mia": TEACHER, "new teacher": TEACHER, "cy": STUDENT}
    course = platform.course("bio2", "Geography 2028", people=people, copied_from="gone, bio")
    copied = platform.link(course, link.title, link.custom, {"scoreMaximum": 10})

    await school.launches(
        first, platform.link(course, "Tutor") if first == "mia" else copied, course
    )
    await does_the_work(await school.launches("cy", copied, course))
    await school.settles()

    new = await school.teacher("new teacher", copied, course)
    assert new.id != old.id
    listed = await new.get("/assignments")
    assert {(each["title"], each["due"]) for each in listed} == {
        (each["title"], None) for each in await old.get("/assignments")
    }
    assert len(listed) == 2
    assert (list(await new.cells()), list(await old.cells())) == (["Cy"], ["Ada"])
    assert (copied.columns[0].marks, link.columns[0].marks) == ({"cy": 10}, {})


async def test_naming_anothers_course_as_ones_history_copies_nothing(school, platform):
    await school.sets_capitals()
    course = platform.course("own", people={"eve": TEACHER}, copied_from="bio")

    eve = await school.teacher("eve", platform.link(course, "Tutor"), course)

    assert await eve.get("/assignments") == []


async def test_one_course_id_in_two_deployments_is_two_classes(school, platform, world):
    await register(world, platform, "2")
    first = await school.teacher()
    school.course.deployment = "2"

    assert (await school.teacher()).id != first.id


async def test_the_courses_earliest_date_is_taken_and_a_later_one_is_an_extension(school, platform):
    _, link = await school.sets_capitals(due=None)

    for name, due_at, told in (
        ("mia", "2027-01-13T11:00:00Z", ""),  # Canvas gives a teacher the latest of all dates.
        ("ada", "2027-01-11T12:00:00+01:00", "due Monday 11 January at 12:00"),
        ("bo", "2027-01-13T11:00:00Z", "due Wednesday 13 January at 12:00"),
        ("mia", "2027-01-13T11:00:00Z", ""),
        ("ada", "$Canvas.assignment.dueAt.iso8601", "due Monday 11 January"),
    ):
        platform.custom["due_at"] = due_at
        assert told in (await school.launches(name, link)).heard


async def test_a_withdrawn_assignment_and_an_archived_class_say_so(school):
    mia, link = await school.sets_capitals()
    await mia.send("PATCH", f"/assignments/{school.assignment}", withdrawn=True)
    assert "has been withdrawn" in (await school.launches("ada", link)).heard

    await mia.send("PATCH", "", archived=True)

    assert "has been archived" in (await school.launches("bo", link)).heard
    assert (await (await school.teacher()).get(""))["members"] == 1


async def test_a_linked_chat_account_gets_the_reminders_and_its_work_counts(school, world, clock):
    chat = copy(world)
    chat.stage, chat.people = PipeStage(), {}
    await chat.stage.start(world.tutor, clock)
    _, link = await school.sets_capitals()
    ada, in_chat = await school.launches("ada", link), chat.person("ada")

    await in_chat.says(f"/link {await ada.gets_a_link_code()}")
    in_chat.looks_away()
    clock.skip(days=3, hours=10)
    await chat.stage.tick()
    assert "capitals is due" in in_chat.heard
    await does_the_work(in_chat)
    await school.settles()

    await chat.stage.stop()
    assert link.columns[0].marks == {"ada": 10}
    assert "passed" in (await school.launches("ada", link)).heard


async def test_two_students_cannot_become_one_record(school):
    ada, bo = await school.launches("ada"), await school.launches("bo")

    await bo.says(f"/link {await ada.gets_a_link_code()}")

    assert "two people's accounts" in bo.heard
    assert bo.learner.id != ada.learner.id


class TestOnAPublicAddress:
    @pytest.fixture
    def config(self):
        return Settings(memory={"enabled": False}, web={"public_url": "https://tutor.example.org"})

    async def test_a_launch_needs_no_guests_and_sets_only_secure_cookies(
        self, school, platform, stage
    ):
        platform.tool, proxied = "https://tutor.example.org", {"Host": "tutor.example.org"}
        login = platform.login("ada", school.course, school.menu)

        begun = await fetch("GET", f"{stage.url}/lti/login", None, proxied, params=login)
        query = URL(begun.location).query
        landed = await school.posts(
            platform.signed(platform.claims(query)), query["state"], begun.cookies, stage.url
        )

        assert all(name.startswith("__Host-") for name in begun.cookies | landed.cookies)
        me = await fetch("GET", f"{stage.url}/api/me", landed.cookies, proxied)
        assert '"guest":false' in me.text
        planted = {LAUNCH_COOKIE: landed.cookies[f"__Host-{LAUNCH_COOKIE}"]}
        assert (await fetch("GET", f"{stage.url}/api/me", planted, proxied)).status == 401
