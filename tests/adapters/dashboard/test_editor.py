"""The course editor's routes."""

from dataclasses import replace

import pytest

from tests.rig.classes import CAPITALS, deck_of
from tests.rig.packages import picture

pytestmark = pytest.mark.slow

TOPIC = {"id": "cells", "title": "Cells", "explanations": [{"text": "Cells make energy."}]}
CHOICE = {
    "id": "power",
    "prompt": "What makes ATP?",
    "answer": "Nucleus",
    "wrong": [{"answer": "Mitochondria", "feedback": "No."}],
}
CORRECTED = CHOICE | {"answer": "Mitochondria", "wrong": [{"answer": "Nucleus"}]}


@pytest.fixture
async def draft(mia):
    """The path of a new course's draft, with one topic and one question."""
    path = f"/courses/{(await mia.send('POST', '/courses', 200, title='Biology'))['id']}/draft"
    await mia.send("PUT", f"{path}/topics", seen="", topic=TOPIC)
    await mia.send("PUT", f"{path}/questions", seen="", topic="cells", question=CHOICE)
    return path


async def publish(teacher, draft, expect=200):
    return await teacher.send(
        "POST", f"{draft}/publications", expect, seen=(await teacher.get(draft))["revision"]
    )


async def version(teacher, draft):
    return (await teacher.get(draft))["topics"][0]["questions"][0]["seen"]


async def test_a_draft_is_unseen_until_published_and_a_new_key_then_regrades(mia, draft, ada):
    await ada.says("/learn biology")
    assert "no course or topic" in ada.heard
    assert await publish(mia, draft) == []
    await mia.assigns("Biology")
    await ada.says("/learn biology")
    await ada.reads_on()
    await ada.says("Mitochondria")

    await mia.send(
        "PUT",
        f"{draft}/questions",
        seen=await version(mia, draft),
        topic="cells",
        question=CORRECTED,
    )
    assert (await mia.get(draft))["difference"]["rekeyed"] == 1
    assert (await mia.cells())["ada"] == [["in progress", 0, False]]
    await publish(mia, draft)

    assert (await mia.cells())["ada"] == [["passed", 100, False]]
    assert (await mia.get(draft))["revision"] == 0


async def test_two_teachers_are_warned_only_when_they_edit_the_same_part(mia, draft, stage):
    await mia.send("PATCH", f"/people/{await mia.person('bo')}", role="teacher")
    bo, seen = replace(mia, client=await stage.client("bo")), await version(mia, draft)
    await bo.send("PUT", f"{draft}/questions", seen=seen, topic="cells", question=CORRECTED)

    await mia.send(
        "PUT", f"{draft}/questions", seen="", topic="cells", question=CHOICE | {"id": "other"}
    )
    await bo.send("PUT", f"{draft}/topics", seen="", topic={"id": "genes", "title": "Genes"})
    mine = {"topic": "cells", "question": CHOICE | {"hint": "Small."}}
    refusal = await mia.send("PUT", f"{draft}/questions", 409, seen=seen, **mine)

    assert (
        "changed this question since you opened it. The draft was last saved by bo"
        in refusal["error"]
    )
    assert (await mia.send("POST", f"{draft}/publications", 409, seen=1))["collision"]
    await mia.send("PUT", f"{draft}/questions", seen=None, **mine)
    assert [q["fields"].get("hint") for q in (await mia.get(draft))["topics"][0]["questions"]] == [
        "Small.",
        None,
    ]


async def test_a_teacher_who_links_an_account_is_still_the_drafts_editor(mia, draft, world):
    seen = await version(mia, draft)
    await mia.send("PUT", f"{draft}/questions", seen=seen, topic="cells", question=CORRECTED)
    await world.person("cy").says(f"/link {await world.person('mia').gets_a_link_code()}")

    again = {"seen": seen, "topic": "cells", "question": CHOICE}
    assert "saved by you" in (await mia.send("PUT", f"{draft}/questions", 409, **again))["error"]


async def test_a_change_in_the_chat_is_not_silently_undone(mia, world):
    draft = f"/courses/{await mia.course('capitals')}/draft"
    await mia.send("PUT", f"{draft}/details", seen=None, title="Capitals", deck=True)
    await world.person("mia").drops("capitals.csv", deck_of(CAPITALS | {"Chad": "Ndjamena"}))

    assert "changed elsewhere" in (await publish(mia, draft, 409))["error"]


async def test_the_checks_findings_name_their_place_and_stop_publishing(mia, draft):
    sum_ = {"id": "sum", "kind": "number", "prompt": "How many?", "answer": "n + 1"}
    await mia.send("PUT", f"{draft}/questions", seen="", topic="cells", question=sum_)
    await mia.send("PUT", f"{draft}/topics", seen="", topic={"id": "genes", "title": "Genes"})

    places = [(each["topic"], each["question"]) for each in await publish(mia, draft)]
    assert places == [("genes", ""), ("cells", "sum")]

    await mia.send("DELETE", f"{draft}/topics/genes")
    interval = sum_ | {"kind": "interval", "answer": "about four"}
    await mia.send("PUT", f"{draft}/questions", seen=None, topic="cells", question=interval)
    [problem] = await publish(mia, draft)
    assert "is not an interval" in problem["cause"]
    assert not (await mia.get(draft))["is_published"]


async def test_a_preview_is_marked_by_the_real_grader(mia, draft):
    shown = await mia.send("POST", f"{draft}/previews", 200, question=CHOICE, said="mitochondria")

    assert sorted(shown["question"]["options"]) == ["Mitochondria", "Nucleus"]
    assert shown["feedback"]["verdict"] == "incorrect"
    assert "Not quite. No." in shown["feedback"]["spans"][0]["text"]


async def test_a_picture_reaches_the_learner(mia, draft, ada):
    pictures = draft.replace("draft", "pictures")
    assert "damaged" in (await mia.send("POST", f"{pictures}/files", 422, data=b"<html>"))["error"]
    key = (await mia.send("POST", f"{pictures}/files", 200, data=picture()))["id"]
    await mia.send(
        "PUT",
        f"{draft}/questions",
        422,
        seen=None,
        topic="cells",
        question=CHOICE | {"pictures": ["0" * 64]},
    )
    await mia.send(
        "PUT", f"{draft}/questions", seen=None, topic="cells", question=CHOICE | {"pictures": [key]}
    )
    await publish(mia, draft)

    await ada.says("/learn biology")
    await ada.reads_on()

    assert ada.screen[-1].pictures == (await mia.get(f"{pictures}/{key}"),) == (picture(),)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("quiz.gift", "What makes ATP? {=Mitochondria ~Nucleus#No}\n\nDNA is a protein. {F}\n"),
        ("cards.csv", "front;back\nPeru;Lima\nMali;Bamako\n"),
    ],
)
async def test_a_file_joins_the_draft_once_however_often_it_is_imported(mia, draft, name, content):
    for _ in range(2):
        read = await mia.send("POST", f"{draft}/files?name={name}", 200, data=content.encode())

    assert read["questions"] == 2
    assert (await mia.get(draft))["difference"]["added"] == 3
    assert await publish(mia, draft) == []


async def test_a_bundled_course_is_edited_only_as_a_copy(mia):
    original = await mia.course("SQL for interviews")
    await mia.get(f"/courses/{original}/draft", 403)

    copy = (await mia.send("POST", "/courses", 200, title="Our SQL", copy_of=original))["id"]

    assert len((await mia.get(f"/courses/{copy}/draft"))["topics"]) == 5


async def test_a_topic_of_one_question_ends_when_that_is_right(mia, draft, ada):
    await publish(mia, draft)
    await ada.says("/learn biology")

    assert len(await ada.finishes()) == 1
    assert "every question I have" in ada.heard
