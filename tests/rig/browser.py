"""Chromium on the web chat. The tests that use it are skipped where there is none."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
NO_THIRD_PARTY_COOKIES = "--test-third-party-cookie-phaseout"
expect.set_options(timeout=15_000)


def program(name):
    """Find a program. Without it, skip the test, or fail it where `REQUIRE_PROGRAMS` is set."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("REQUIRE_PROGRAMS") else pytest.skip)(f"{name} is missing")
    return path


class Tab:
    """One page, and whatever errors it has had."""

    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._note)

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def block(self, kind):
        return self.page.locator(f"#log .block.{kind}").last

    async def says(self, text):
        await self.page.get_by_label("Message").fill(text)
        await self.keys("Enter")

    async def presses(self, name):
        await self.button(name).click()
        await self.settled()

    async def keys(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)
            await self.settled()

    async def settled(self):
        await expect(self.page.locator("#working")).to_be_hidden()

    async def opens(self, page):
        await self.page.get_by_role("link", name=page).click()
        await expect(self.page.locator(f"#{page.lower()} > *").first).to_be_visible()

    async def shown(self):
        return await self.page.locator("#log .block").all_inner_texts()

    async def is_accessible(self):
        """Check with axe, in light and in dark, and check that nothing runs off the side."""
        frame = self.page.frames[-1]  # The tutor's, if another site's page is around it.
        for scheme in ("light", "dark"):
            await self.page.emulate_media(color_scheme=scheme)
            found = (await Axe().run(frame)).response["violations"]
            grave = [each for each in found if each["impact"] in ("serious", "critical")]
            assert not [(each["id"], each["nodes"][0]["html"]) for each in grave]
        too_wide = (
            "e => e.filter(x => x.scrollWidth > x.clientWidth + 1).map(x => x.id || x.tagName)"
        )
        assert not await frame.eval_on_selector_all("html, header, #scroller, .page", too_wide)

    async def is_sound(self, name):
        """Check a page, and keep its picture if `SCREENSHOTS` names a folder."""
        await self.is_accessible()
        if folder := os.environ.get("SCREENSHOTS"):
            await self.page.emulate_media(color_scheme="light")
            await self.page.screenshot(path=f"{folder}/{name}.png")

    def _note(self, message):
        # A refused request is logged too, and some tests mean to cause one.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)


@asynccontextmanager
async def chromium(*switches):
    """Yield a function that gives a new person's tab at an address. None may have had an error."""
    path, tabs = program("chromium"), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=switches)

        async def opens(url, screen="desktop"):
            context = await browser.new_context(
                **SCREENS[screen], timezone_id="Europe/Berlin", locale="en-GB"
            )
            context.set_default_timeout(15_000)
            tabs.append(tab := Tab(await context.new_page()))
            await tab.page.goto(url)
            return tab

        yield opens
        await browser.close()
    assert [error for tab in tabs for error in tab.errors] == []
