"""What release 53100c2 stored still works."""

import asyncio
import json
import shutil
import sqlite3
import tarfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from adapters.cli.main import run
from bot.learner.knowledge import replay_knowledge
from tests.rig import databases
from tests.rig.classes import rows_of
from tests.rig.pipe_stage import PipeStage
from tests.rig.world import World

RELEASE = Path(__file__).with_name("53100c2")
LINES = json.loads((RELEASE / "lines.json").read_text("utf-8"))
REPLIES = yaml.safe_load((RELEASE / "replies.yaml").read_text("utf-8"))
SOON_AFTER = datetime(2027, 1, 7, 19, 0, 20, tzinfo=UTC)
FAILURES = ("Something went wrong", "I don't recognise that button", "someone else's")
CAPITALS = {"Peru": "Lima", "Mali": "Bamako", "Laos": "Vientiane", "Fiji": "Suva"}


class Reply:
    def __init__(self, lines):
        self.blocks = [line for line in lines if "done" not in line]
        self.text = "\n".join(f"{each.get('title', '')}\n{each['text']}" for each in self.blocks)
        self.buttons = [button for each in self.blocks for button in each["buttons"]]
        assert not [failure for failure in FAILURES if failure in self.text], self.text

    def button(self, *labels):
        """Return the id of the button with the first of these labels that is on offer."""
        ids = {button["label"]: button["id"] for button in self.buttons}
        return [ids[label] for label in labels if label in ids][0]  # noqa: RUF015


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(RELEASE / "stored.tar.xz") as packed:
        for member in filter(tarfile.TarInfo.isfile, packed):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(packed.extractfile(member).read())
    return folder


@pytest.fixture
def tutorbot(capsys):
    async def command(*words):
        status = await asyncio.to_thread(run, [str(word) for word in words])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return command


@pytest.fixture
async def start(config):
    """Start today's tutor on whatever is stored by then, and return a way to send it lines."""
    world = World(PipeStage(), config)
    world.clock.now = SOON_AFTER

    async def send(**line):
        return Reply(await world.stage.send(**line))

    async def started():
        await world.start()
        running.append(world)
        return send

    running = []
    yield started
    for each in running:
        await each.stop()


@pytest.fixture
async def send(stored, config, tutorbot, start):
    shutil.copytree(stored / "data", config.data_dir)
    if databases.SERVER:
        await tutorbot("move")
    return await start()


def unmet(expected, replies):
    """Return the replies that lack the words expected of them."""
    return {case: text for case, text in replies.items() if expected[case] not in text}


async def test_every_button_that_was_sent_still_does_its_work(send):
    replies, expected = {}, {}
    for case, reply in REPLIES["buttons"].items():
        typed, words = reply if isinstance(reply, list) else (None, reply)
        expected[case] = words.format(label=LINES[case]["label"])
        replies[case] = (await send(**LINES[case], text=typed)).text

    assert unmet(expected, replies) == {}
    others = {*REPLIES["cut turns"], "lesson", "sitting", "quizzers"}
    assert replies.keys() == LINES.keys() - others


async def test_shortcuts_and_awaited_replies_are_still_taken(send):
    replies, expected = {}, {}
    for button, (typed, expected[button]) in REPLIES["shortcuts"].items():
        replies[button] = (await send(user="shortcuts", press=button, text=typed)).text
    for user, (typed, expected[user]) in REPLIES["awaited replies"].items():
        replies[user] = (await send(user=user, text=typed)).text

    assert unmet(expected, replies) == {}


async def test_cut_turns_are_finished_and_queued_messages_sent_once(send):
    again = await send(**LINES["cut-import.read"])
    swept = await send(tick=True)

    def to(name):
        return Reply([each for each in again.blocks + swept.blocks if each["to"] == name])

    assert "4 cards, from CSV" in again.text
    expected = REPLIES["cut turns"]
    assert unmet(expected, {user: to(user).text for user in expected}) == {}
    assert to("queued").text.count("Today's goal: measure spread") == 1
    assert "1 of 5 · Variance" in to("#queued").text
    assert (await send(tick=True)).blocks == []
    skipped = await send(user="queued", channel="queued", press=to("#queued").button("Skip"))
    assert "Skipped. No answers count." in skipped.text


async def finish_the_lesson(send):
    reply = await send(**LINES["lesson"])
    assert "Question 2" in reply.text
    for _ in range(60):
        if "🏁" in reply.text:
            break
        onward = reply.button("I don't know", "First step", "Next step", "Continue", "Certain")
        reply = await send(user="lesson", press=onward)
    assert "Variance and standard deviation: enough for now" in reply.text
    assert "You got 0 of" in reply.text


async def finish_the_review(send):
    reply = await send(user="sitting", text="/review")
    assert "Review 2 of 4" in reply.text
    for _ in range(3):
        [country] = [name for name in CAPITALS if name in reply.blocks[-1]["text"]]
        asked = await send(user="sitting", text=CAPITALS[country])
        reply = await send(user="sitting", press=asked.button("Certain"))
    assert "You got 3 of 4 right." in reply.text
    assert "That question is closed" in (await send(**LINES["sitting"])).text


async def finish_the_exam(send):
    assert "3 of 3 · 10 min left" in (await send(user="mock", text="Wood")).text
    assert "You got 2 of 3 right." in (await send(user="mock", text="Iron")).text


async def finish_the_plan(send):
    assert "Any days off?" in (await send(user="planner", text="30 minutes")).text
    assert "How well do you know it" in (await send(user="planner", text="Weekends")).text
    roadmap = await send(user="planner", text="I know some")
    assert "6 topics · 30 min a day" in roadmap.text
    assert "February" in roadmap.text


async def finish_the_quiz(send):
    host = {"user": "quizzers", "channel": "quizzers"}
    result = await send(**LINES["quizzers"])
    assert "Closed · 2 answered" in result.text
    question = await send(**host, press=result.button("Next now"))
    await send(**host, press=question.button("Iron"))
    podium = await send(**host, press=question.button("Close now"))
    # The deck is the host's own, so only the vote that the release counted earns a point.
    assert "🥇 quizzers · 1 of 2\n\n2 players." in podium.text


async def see_the_assignment(send):
    assigner = await send(user="class", channel="class", text="/assign")
    assignee = await send(user="class-bo", channel="class", text="/assign")
    assert "due Monday 1 March at 23:59 (UTC).\n0 of 1 passed.\n⏳ class-bo" in assigner.text
    assert "is due Monday 1 March" in assignee.text
    assert "only whether you finish what you accepted" in assignee.text


async def test_what_was_half_done_is_finished(send):
    await finish_the_lesson(send)
    await finish_the_review(send)
    await finish_the_exam(send)
    await finish_the_plan(send)
    await finish_the_quiz(send)
    await see_the_assignment(send)


@pytest.mark.sqlite
async def test_an_assignments_ticks_are_kept_and_no_more_is_shown_until_agreed(
    stored, config, start
):
    shutil.copytree(stored / "data", config.data_dir)
    with closing(sqlite3.connect(config.data_dir / "tutorbot.db")) as release, release:
        mark_as_learned(release, "class-bo")
    send = await start()
    here = {"channel": "class"}

    async def gradebook(user="class"):
        [file] = (await send(user=user, text="/gradebook", **here)).blocks[0]["files"]
        return [(row["status"], row["score"]) for row in rows_of(Path(file).read_bytes())]

    assert await gradebook() == [("passed", "")]
    await send(user="class", text="/class teacher class-bo", **here)
    await send(user="class", text="/class member class-bo", **here)
    await send(user="class", text="/assign joins 9 March", **here)
    assert await gradebook() == [("passed", "")]
    invitation = await send(user="class-bo", text="/class join", **here)
    assert "will see your name, your scores" in invitation.text
    await send(user="class-bo", press=invitation.button("Join"), **here)
    assert await gradebook() == [("passed", "100"), ("not started", "0")]


def mark_as_learned(release, user):
    """Give a learner every topic of the assigned course, in the release's own stored form."""
    query = "SELECT id, body FROM learners JOIN identities ON id = learner WHERE person = ?"
    [(learner, body)] = release.execute(query, [user])
    [(course, text)] = release.execute(
        "SELECT id, body FROM courses JOIN editions ON id = course WHERE name = 'statistics'"
    )
    topics = [json.loads(part.split("\n")[0])["id"] for part in text.split("\n\n")[1:]]
    knowledge = {course: {"skills": {topic: {"learned": True} for topic in topics}}}
    save = "UPDATE learners SET body = ? WHERE id = ?"
    release.execute(save, [json.dumps(json.loads(body) | {"knowledge": knowledge}), learner])
    # One answer, so that today's model replays their record and finds nothing learned.
    [(entry,)] = release.execute(
        "SELECT body FROM evidence WHERE kind = 'answer' AND body LIKE ? LIMIT 1", [f"%{course}%"]
    )
    add = (
        "INSERT INTO evidence (id, learner, kind, at, body) VALUES ('x', ?, 'answer', "
        "'2027-01-04 09:00:00', ?)"
    )
    release.execute(add, [learner, entry])


async def test_its_learners_are_replayed_into_todays_mastery(stored, config, tutorbot):
    shutil.copytree(stored / "data", config.data_dir)
    if databases.SERVER:
        await tutorbot("move")
    world = World(PipeStage(), config)
    await world.start()
    records, replayed = world.store.records, 0
    for user in {line["user"] for line in LINES.values() if "user" in line}:
        if learner := (await records.load(world.stage.address(user))).learner:
            assert learner.knowledge == replay_knowledge(await records.log(learner.id))
            replayed += bool(learner.knowledge)
    await world.stop()

    assert replayed > 10


async def test_its_backup_is_recovered_and_carried_on_from(stored, tutorbot, start):
    assert "Recovered 158 learners." in await tutorbot("recover", stored / "backup.db")

    send = await start()
    await finish_the_review(send)
    await finish_the_quiz(send)


async def test_its_export_is_restored_and_carried_on_from(stored, tutorbot, start):
    assert "courses: 1" in await tutorbot("restore", "--user", "ada", stored / "export")

    assert json.loads(await tutorbot("progress", "--user", "ada", "--json"))["answers"] == 2
    send = await start()
    assert "I keep bees" in (await send(user="ada", text="/memory")).text
    assert "30 min a day · Saturday 20 March" in (await send(user="ada", text="/plan")).text
    assert "Capital of Mali?" in (await send(user="ada", text="/review")).text
