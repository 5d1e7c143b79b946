"""An operator's folder of courses."""

from pathlib import Path

import pytest

from bot.config import Settings
from tests.rig.packages import picture

COURSE = """name: {name}
title: {name}
concepts:
  - id: flags
    title: Flags
    questions:
      - id: peru
        kind: text
        prompt: Whose flag is this?
        answer: {key}
        pictures: [{picture}]
"""


def write(name, key="Peru", file="peru.png"):
    Path(f"courses/{name}.yaml").write_text(COURSE.format(name=name, key=key, picture=file))


@pytest.fixture
def config():
    Path("courses").mkdir()
    Path("courses/peru.png").write_bytes(picture())
    Path("outside.png").write_bytes(picture())
    write("flags")
    return Settings(memory={"enabled": False}, courses_dir="courses")


@pytest.mark.parametrize("file", ["chile.png", "../outside.png"])
async def test_a_picture_that_is_missing_fails_the_check(config, tutorbot, file):
    assert (await tutorbot("check", "courses"))[0] == 0
    write("flags", file=file)

    status, _, err = await tutorbot("check", "courses")

    assert status == 1
    assert (
        f'flags.yaml:7: question `peru`: the picture "{file}" is not in the course\'s folder' in err
    )


async def test_a_broken_file_stops_nothing_and_its_last_version_stays(world, ada, caplog):
    write("other")
    Path("courses/flags.yaml").write_text("name: flags\ntitle: {a: b}\n")
    await world.restart()

    assert "flags.yaml:2" in caplog.text
    for name in ("flags", "other"):
        await ada.says(f"/learn {name}")
        await ada.reads_on()
        assert ada.screen[-1].pictures == (picture(),)


async def test_a_key_corrected_in_a_file_regrades_at_the_next_start(world, ada):
    await ada.says("/learn flags")
    await ada.reads_on()
    await ada.says("Austria")
    write("flags", key="Austria")

    await world.restart()
    await world.clock.advance(hours=1)

    assert [each.right for each in await ada.answers_given()] == [True]
