"""The whole path against Open edX's own LTI views, in a real browser.

They are AGPL, so they run in a process and an environment of their own. `EDX_PLATFORM` is the
command that serves them; see CONTRIBUTING.md. Without it these tests are skipped.
"""

import asyncio
import json
import os
import shlex

import pytest
from playwright.async_api import expect

from adapters.cli.main import run
from tests.rig.browser import NO_THIRD_PARTY_COOKIES, chromium
from tests.rig.classes import CAPITALS, deck_of
from tests.rig.lti import fetch, passes_in_the_chat

COMMAND = shlex.split(os.environ.get("EDX_PLATFORM", ""))
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not COMMAND, reason="EDX_PLATFORM is not set")]


@pytest.fixture
async def edx(world, request):
    """Start the platform, register it as an operator would, and yield its addresses."""
    urls = [
        f"http://localhost:{world.stage.port}/lti/{each}" for each in ("login", "launch", "jwks")
    ]
    options = ("--port", "0", "--learners", "230", *request.param)
    server = await asyncio.create_subprocess_exec(
        *COMMAND, *urls, *options, stdout=asyncio.subprocess.PIPE
    )
    try:
        details = json.loads(await server.stdout.readline())
        names = ("issuer", "client_id", "deployment_id", "auth_url", "token_url", "jwks_url")
        flags = [f"--{name.replace('_', '-')}={details[name]}" for name in names]
        assert await asyncio.to_thread(run, ["lti", "add", *flags]) == 0
        yield details
    finally:
        server.terminate()
        await server.wait()


@pytest.mark.parametrize("edx", [(), ("--grades", "programmatic", "--share-names")], indirect=True)
async def test_a_pick_is_passed_in_the_frame_and_reaches_the_gradebook(edx):
    async with chromium(NO_THIRD_PARTY_COOKIES) as opens:
        teacher = await opens(edx["instructor_url"])
        frame = teacher.page.frame_locator("iframe")
        await expect(frame.locator(".class-name")).to_have_text("Demo course - Demo")
        await frame.get_by_role("link", name="Chat").click()
        await expect(frame.locator("#composer")).to_be_visible()
        deck = {"name": "capitals.csv", "mimeType": "text/csv", "buffer": deck_of(CAPITALS)}
        await frame.locator("#file").set_input_files(deck)
        await expect(frame.locator("#log")).to_contain_text("5 cards")

        await teacher.page.goto(edx["deep_link_url"])
        await frame.get_by_label("Course").select_option(label="capitals")
        await frame.get_by_role("button", name="Add to the course").click()
        await expect(frame.locator("body")).to_contain_text("successfully")

        student = await opens(edx["learner_url"], "phone")
        await passes_in_the_chat(student.page.frame_locator("iframe"), CAPITALS)
        async with asyncio.timeout(20):
            while (scores := json.loads((await fetch("GET", edx["scores_url"])).text))[
                "gradebook"
            ] != {"learner1": 1}:
                await asyncio.sleep(0.2)
        await student.is_sound("edx-student")

        await teacher.page.goto(edx["instructor_url"])
        await frame.get_by_role("link", name="Sent scores").click()
        await expect(frame.locator("#view")).to_contain_text("1 score arrived")
        await frame.get_by_role("link", name="People").click()
        await frame.get_by_role("button", name="Refresh from the course").click()
        await expect(frame.locator("#view")).to_contain_text("Not started (229)")
        await teacher.is_sound("edx-people")

    given = [each["scoreGiven"] for each in scores["received"]]
    assert given == sorted(set(given))
    assert scores["received"][-1]["activityProgress"] == "Completed"
