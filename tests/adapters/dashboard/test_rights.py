"""Every route, tried by everyone who should be refused."""

import re

import pytest

from adapters.dashboard import assignments, classes, editor, people, results
from tests.rig.classes import does_the_work
from tests.rig.dashboard import Teacher

QUESTION = {"id": "q", "kind": "text", "prompt": "?", "answer": "!"}
FOR_ASSISTANTS = {
    "",
    "/people",
    "/gradebook",
    "/gradebook.csv",
    "/mistakes",
    "/questions",
    "/assignments",
    "/people/{learner}/work",
}


def class_routes():
    for module in (classes, people, assignments, results, editor):
        for route in module.router.routes:
            if "{class_id}" in route.path:
                yield from (
                    (method, route.path.removeprefix("/{class_id}")) for method in route.methods
                )


@pytest.fixture
async def requests(mia, ada):
    """A request for each route that its teacher could make."""
    assignment, course = await mia.assigns(), await mia.course("capitals")
    await does_the_work(ada, Peru="Cusco")
    await mia.send("POST", "/roster", text="Cy")
    item = (await mia.get("/questions"))["questions"][0]["item"]
    names = {
        "learner": await mia.person("ada"),
        "assignment": assignment,
        "course": course,
        "item": item,
    }
    names |= {
        "entry": (await mia.get("/people"))["roster"][0]["id"],
        "topic": "all",
        "key": "0" * 64,
    }
    body = names | {
        "name": "X",
        "title": "X",
        "starts": "2027-09-06",
        "role": "teacher",
        "text": "Zed",
    }
    body |= {"until": None, "how": "assign", "ruling": "void", "seen": None, "question": QUESTION}

    def body_for(path):
        return body | ({"topic": {"id": "t", "title": "T"}} if path.endswith("topics") else {})

    def filled(path):
        return re.sub(r"\{(\w+)\}", lambda found: names[found[1]], path) + "?name=a.csv&by=1"

    return [(method, path, filled(path), body_for(path)) for method, path in class_routes()]


async def statuses(client, class_id, requests):
    found = {}
    for method, name, path, body in requests:
        options = {} if method == "GET" else {"json": body}
        async with client.request(method, f"/api/classes/{class_id}{path}", **options) as response:
            found[method, name] = response.status
            assert response.status < 400 or "Cusco" not in await response.text()
    return found


async def test_a_member_another_teacher_and_a_stranger_are_refused_everywhere(mia, stage, requests):
    rival = await Teacher.of_a_new_class(await stage.client("rival"), "Rival")
    signed_out = await stage.client("gone")
    await signed_out.call("DELETE", expect=204)
    before = [await mia.get(path) for path in ("", "/gradebook", "/people", "/courses")]

    assert len(requests) > 35
    for client, status in (
        (await stage.client("ada"), 403),
        (rival.client, 403),
        (signed_out, 401),
    ):
        assert set((await statuses(client, mia.id, requests)).values()) == {status}
    assert [await mia.get(path) for path in ("", "/gradebook", "/people", "/courses")] == before


async def test_another_classes_ids_reach_nothing_through_ones_own(mia, stage, requests):
    rival = await Teacher.of_a_new_class(await stage.client("rival"), "Rival")
    with_ids = [
        each for each in requests if "{" in each[1] or each[1] in ("/rulings", "/follow-ups")
    ]
    with_ids += [each for each in requests if each[:2] == ("POST", "/assignments")]
    before = await mia.cells()

    found = await statuses(rival.client, rival.id, with_ids)

    # Taking a course out of one's own class does nothing to another's.
    assert [key for key, status in found.items() if status < 400] == [
        ("DELETE", "/courses/{course}")
    ]
    assert await mia.cells() == before
    assert await mia.course("capitals")


async def test_an_assistant_reads_results_and_extends_and_no_more(mia, stage, requests):
    await mia.send("PATCH", f"/people/{await mia.person('bo')}", role="assistant")

    found = await statuses(await stage.client("bo"), mia.id, requests)

    extending = ("PUT", "/assignments/{assignment}/extensions/{learner}")
    assert {key for key, status in found.items() if status != 403} == {extending} | {
        ("GET", path) for path in FOR_ASSISTANTS
    }
