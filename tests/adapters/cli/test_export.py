import shutil
import subprocess
from datetime import date
from pathlib import Path

import pytest
import yaml

from adapters.cli.export import merge_record
from bot.authoring.importers.reading import read
from bot.authoring.loading import load
from bot.learner.knowledge import replay
from bot.reports.record.archive import open_record
from bot.reports.record.manifest import RecordError
from tests.rig.databases import settings_for
from tests.rig.exports import file_at, history, reseal
from tests.rig.packages import Note, package, picture, sound
from tests.rig.pipe_stage import PipeStage
from tests.rig.world import World

FORMAT_1 = Path(__file__).with_name("format-1")
DECEMBER = 1_797_000_000_000
DECK = [
    Note(('Whose flag? <img src="flag.png">', "Peru"), reviews=[(DECEMBER, 3, 1)]),
    Note(("Capital of Chad?[sound:chad.wav]", "N'Djamena"), suspended=True),
    Note(
        ("Capital of Mali?", "Bamako"), reviews=[(DECEMBER, 3, 1), (DECEMBER + 1, 0, 4)], due=1200
    ),
]


@pytest.fixture
async def elsewhere(config, tmp_path):
    world = World(PipeStage(), settings_for(tmp_path / "elsewhere", None, config))
    await world.start()
    yield world
    await world.stop()


@pytest.fixture
async def trap(ada, world, clock):
    """Give Ada some of everything, over three sittings, and return the trap that she got past."""
    await ada.says("/reminders on 07:30 Asia/Tokyo")
    await ada.says("/memory add I keep axolotls")
    missed, *_ = await ada.has_a_lesson("averages", misses=1)
    clock.skip(days=1)
    await ada.has_a_lesson("averages")
    clock.skip(hours=2)
    deck = read("flags.apkg", package(DECK, media={"flag.png": picture(), "chad.wav": sound()}))
    await world.imports(ada, deck)
    await ada.says("/learn flags")
    await ada.answers_rightly()
    await ada.says("/plan variance by 20 January")
    while ada.state.draft:
        await ada.presses(ada.buttons()[0])
    return missed.tested_misconception


async def exports(world, name):
    """All that a restore must bring, as the store has it."""
    store = world.store
    learner = (await store.records.load(world.stage.address(name))).learner
    owned = await store.library.owned(learner.id)
    return {
        "knowledge": learner.knowledge,
        "settings": (learner.zone, learner.goal, learner.reminders.hour),
        "log": await store.records.log(learner.id),
        "cards": set(await store.records.due_cards(learner.id, date.max)),
        "memories": await store.facts.current(learner.id),
        "courses": {name: edition.course for name, edition in owned.items()},
        "pictures": await store.exports.pictures(owned),
    }


async def test_an_export_is_a_readable_history_that_any_installation_takes_back(
    trap, world, elsewhere, tutorbot, monkeypatch
):
    status, out, _ = await tutorbot("export", "--user", "ada", "out")

    commits = history("out")
    assert (status, out) == (0, "Wrote 3 commits to out.\n")
    assert [(c.commit_time - commits[0].commit_time) // 3600 for c in commits] == [0, 24, 26]
    rows = [file_at("out", c, "ledger.md").splitlines()[-1].split(" | ") for c in commits[:2]]
    assert [(row[1], row[-1]) for row in rows] == [("open", f"{trap} |"), ("resolved", f"{trap} |")]
    assert "Variance" in Path("out/roadmap.md").read_text(encoding="utf-8")
    assert all(yaml.safe_load(file.read_bytes()) for file in Path("out").rglob("*.yaml"))
    assert len(load(Path("out/courses/flags.yaml")).items) == 3
    assert [file.read_bytes() for file in Path("out/courses/audio").glob("*.wav")] == [sound()]
    assert "| 2027-04-15 | 1 |" in Path("out/reviews.md").read_text(encoding="utf-8")
    if git := shutil.which("git"):
        for words in (["fsck", "--strict"], ["status", "--short"]):
            ran = subprocess.run([git, "-C", "out", *words], capture_output=True, check=True)
            assert ran.stdout == b""

    monkeypatch.setenv("TUTORBOT_DATA_DIR", str(elsewhere.settings.data_dir))
    monkeypatch.delenv("TUTORBOT_DATABASE_URL", raising=False)
    assert (await tutorbot("restore", "--user", "eve", "out"))[0] == 0
    assert "already has all" in (await tutorbot("restore", "--user", "eve", "out"))[1]

    assert await exports(elsewhere, "eve") == (before := await exports(world, "ada"))
    assert all(before.values())
    await (eve := elsewhere.person("eve")).looks_again()
    assert eve.learner.reminders.to is None
    await tutorbot("export", "--user", "eve", "again")
    assert history("again") == commits


async def test_restoring_beside_the_original_and_onto_a_record_loses_nothing(
    ada, bo, world, tutorbot, clock
):
    await merge_record(world.tutor, "ada", open_record(FORMAT_1))
    await ada.says("examples first")
    await tutorbot("export", "--user", "ada", "out")
    clock.skip(days=3)
    await bo.has_a_lesson("averages")
    await bo.says("theory first")
    deck = read("flags.csv", b"front,back\nRed dragon,Wales\nCedar,Lebanon\n")
    await world.imports(bo, deck)
    hers, his = await exports(world, "ada"), await exports(world, "bo")

    for name in ("bo", "bo", "cy"):
        await merge_record(world.tutor, name, open_record(Path("out")))

    both = await exports(world, "bo")
    assert await exports(world, "ada") == hers
    assert both["log"][len(hers["log"]) :] == his["log"]
    assert both["knowledge"] == replay(both["log"])[0]
    assert set(his["memories"]) < set(both["memories"])
    assert sorted(course.name for course in both["courses"].values()) == ["flags", "flags-2"]
    assert {card.course for card in both["cards"]} & set(both["courses"])
    await tutorbot("export", "--user", "cy", "copy")
    assert history("copy") == history("out")


async def test_a_decks_options_follow_it_when_it_is_restored_under_another_id(
    ada, bo, world, tutorbot
):
    await ada.drops("flags.csv", b"front,back\nRed dragon,Wales\nCedar,Lebanon\n")
    await ada.says("/review options")
    await ada.presses("Both ways")
    await tutorbot("export", "--user", "ada", "out")

    await merge_record(world.tutor, "bo", open_record(Path("out")))

    await bo.looks_again()
    [deck] = await world.store.library.owned(bo.learner.id)
    assert bo.learner.reviews.for_deck(deck).direction == "both"
    await tutorbot("export", "--user", "bo", "copy")
    assert history("copy") == history("out")


async def test_the_zip_from_a_chat_restores_even_if_it_came_in_parts(ada, world, monkeypatch):
    await ada.says("/memory add I keep axolotls")
    monkeypatch.setattr("bot.conversation.screens.PART_BYTES", 2000)
    monkeypatch.setattr("bot.chat.platform_traits.TRAITS", {})

    await ada.says("/export")

    parts = [part for seen in ada.new_messages for part in seen.pictures]
    assert len(parts) > 1
    Path("joined.zip").write_bytes(b"".join(parts))
    assert [m.text for m in open_record(Path("joined.zip")).memories] == ["I keep axolotls"]
    Path("short.zip").write_bytes(parts[0])
    with pytest.raises(RecordError, match="not a whole zip"):
        open_record(Path("short.zip"))


async def test_erasure_takes_the_exports_that_were_written_for_the_terminal(ada, bo, world):
    for person in (ada, bo):
        await person.says(f"/memory add I am {person.name}")
        await person.says("/export")
    [hers], [his] = ada.screen[-1].pictures, bo.screen[-1].pictures

    await ada.says("/forget")
    await ada.presses("Erase")

    left = [file.read_bytes() for file in world.settings.data_dir.rglob("*.zip")]
    assert (left, hers in world.stored_bytes()) == ([his], False)


async def test_format_1_is_still_read_even_when_saved_on_windows(ada, world, clock):
    for file in Path(shutil.copytree(FORMAT_1, "old")).rglob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        file.write_text(text, encoding="utf-8-sig", newline="\r\n")

    await merge_record(world.tutor, "ada", open_record(Path("old")))

    held = await exports(world, "ada")
    await ada.looks_again()
    report = await ada.progress()
    assert {entry.kind for entry in held["log"]} >= {"answer", "imported_reviews", "goal"}
    assert [trap.status for trap in report.misconceptions] == ["resolved"]
    assert "I keep axolotls" in [memory.text for memory in held["memories"]]
    assert (len(held["courses"]), len(held["pictures"]), ada.learner.zone) == (1, 1, "Asia/Tokyo")


def swap(pattern, old, new, sealed=True):
    def damage(folder):
        file = next(f for f in sorted(folder.glob(pattern)) if old in f.read_bytes())
        file.write_bytes(file.read_bytes().replace(old, new))
        return sealed and reseal(folder)

    return damage


def link(folder):
    (folder / "ledger.md").rename("outside.md")
    (folder / "ledger.md").symlink_to(Path("outside.md").resolve())


SITTING = "evidence/*/*/*"
DAMAGE = [
    (swap(SITTING, b'"incorrect"', b'"correct"', sealed=False), "has been changed"),
    (lambda folder: next(folder.glob(SITTING)).unlink(), "is missing"),
    (lambda folder: next(folder.glob("courses/pictures/*")).write_bytes(b""), "cut short"),
    (lambda folder: (folder / "manifest.yaml").unlink(), "no manifest.yaml"),
    (swap("manifest.yaml", b"seal", b"", sealed=False), "manifest.yaml has been changed"),
    (swap("manifest.yaml", b"format: 1", b"format: 2", sealed=False), "newer tutorbot"),
    (lambda folder: reseal(folder, "../bad/README.md"), "cannot hold"),
    (link, "is a link"),
    (lambda folder: (folder / ".git").mkdir(), ".git is corrupt"),
    (swap(SITTING, b'"incorrect"', b'"splendid"'), "is not valid"),
    (swap(SITTING, b'"item": 0.0', b'"item": NaN'), "is not valid"),
    (swap(SITTING, b'"item": 0.0', b'"item": "inf"'), "is not valid"),
    (swap(SITTING, b':00Z"', b':00"'), "a time is not valid"),
    (swap(SITTING, b'", 3]]', b'", 9]]'), "no tutor could have written"),
    (swap(SITTING, b"minutes: 15", b"minutes: 0"), "out of range"),
    (swap(SITTING, b'  id: "', b'  id: "twin"\n  was: "'), "an id twice"),
    (swap("profile.yaml", b"Asia/Tokyo", b"../../x"), "time zone"),
    (swap("profile.yaml", b"courses/flags.yaml", b"../flags.yaml"), "is missing"),
    (swap("courses/*.yaml", b'name: "flags"', b'name: "../x"'), "`name`"),
]


async def test_a_damaged_or_forged_export_is_refused_whole(world, bo):
    for damage, cause in DAMAGE:
        damage(folder := Path(shutil.copytree(FORMAT_1, "bad")))

        with pytest.raises(RecordError, match=cause):
            await merge_record(world.tutor, "bo", open_record(folder))

        shutil.rmtree(folder)
    await bo.looks_again()
    assert bo.learner is None


async def test_refusals_are_one_line_and_touch_nothing(ada, tutorbot):
    await ada.says("/memory add I keep axolotls")
    await tutorbot("export", "--user", "ada", "out")
    [pack] = Path("out").rglob("*.pack")
    pack.write_bytes(pack.read_bytes()[:40] + b"rot" + pack.read_bytes()[43:])

    for words, cause in {
        "export --user ada out": "out is in use",
        "export --user nobody new": "no learner",
        "restore --user bo out": ".git is corrupt",
        "restore --user bo new": "no folder or zip",
        "demo --until soon": "--until",
    }.items():
        status, out, err = await tutorbot(*words.split())
        assert (status, out, err.count("\n"), cause in err) == (1, "", 1, True)


@pytest.mark.slow
async def test_the_demo_is_the_same_every_time(ada, tutorbot, monkeypatch):
    monkeypatch.setattr("adapters.cli.demo_learner.DAYS", 2)
    monkeypatch.setattr("adapters.cli.demo_learner.PLANS_ON", 1)
    await ada.has_a_lesson("averages")

    for name in ("demo", "twin"):
        assert (await tutorbot("demo", "--user", name, "--until", "2027-01-03"))[0] == 0
        await tutorbot("export", "--user", name, name)
        monkeypatch.setenv("TUTORBOT_REVIEWS__SITTING", "1")

    assert len(history("demo")) == 2
    assert history("demo") == history("twin")
    assert "already has another record" in (await tutorbot("demo", "--user", "ada"))[2]
