"""Launches in a real browser, inside another site's frame."""

import pytest
from playwright.async_api import expect
from yarl import URL

from adapters.lti.registrations import Registrations
from adapters.web.context import Site
from tests.rig.browser import NO_THIRD_PARTY_COOKIES, chromium
from tests.rig.classes import CAPITALS
from tests.rig.lti import passes_in_the_chat

pytestmark = pytest.mark.slow


@pytest.fixture
async def platform(platforms, kind, world):
    world.stage.url = f"http://localhost:{world.stage.port}"  # Another site than 127.0.0.1.
    return await platforms(kind)


@pytest.fixture
async def opens():
    async with chromium(NO_THIRD_PARTY_COOKIES) as opens:
        yield opens


@pytest.fixture
def no_partitioned_cookies(monkeypatch):
    """Stand in for a browser that ignores `Partitioned`, and so keeps no cookie in a frame."""
    real = Site.set_frame_cookie

    def unpartitioned(self, response, *cookie):
        real(self, response, *cookie)
        response.raw_headers[:] = [
            (n, v.replace(b"; Partitioned", b"")) for n, v in response.raw_headers
        ]

    monkeypatch.setattr(Site, "set_frame_cookie", unpartitioned)


async def test_a_teacher_picks_a_student_passes_and_the_teacher_sees_what_is_held_up(
    school, platform, opens
):
    await school.sets_capitals()
    picking = await opens(platform.page_for("mia", school.course))
    frame = picking.page.frame_locator("iframe")
    await frame.get_by_label("Course").select_option(label="capitals")
    await frame.get_by_label("Pass mark").fill("100")
    await frame.get_by_label("Points").fill("25")
    await frame.get_by_label("Title").fill("Capitals <b>again</b>")
    await picking.is_sound("lti-pick")
    await frame.get_by_role("button", name="Add to the course").click()
    await expect(frame.locator("body")).to_have_text("Saved.")
    link = list(platform.links.values())[-1]
    link.columns[0].published = False

    student = await opens(platform.page_for("ada", school.course, link), "phone")
    frame = student.page.frame_locator("iframe")
    await expect(frame.locator("#log")).to_contain_text("Capitals <b>again</b> has no due date")
    await expect(frame.get_by_text("Welcome to Geography")).to_be_in_viewport()
    await expect(frame.locator("#log")).to_contain_text("Also set for you: capitals.")
    await student.is_sound("lti-student")
    await passes_in_the_chat(frame, CAPITALS)
    await school.settles()

    teacher = await opens(platform.page_for("mia", school.course, link))
    frame = teacher.page.frame_locator("iframe")
    await frame.get_by_role("link", name="See why").click()
    await expect(frame.locator("#view")).to_contain_text("still unpublished")
    await teacher.is_sound("lti-held-up")
    link.columns[0].published = True
    await frame.get_by_role("button", name="Send again").click()
    await expect(frame.locator("#view")).to_contain_text("1 score arrived")
    await frame.get_by_role("link", name="People").click()
    await expect(frame.locator("#view")).to_contain_text("Not started (1)")
    await teacher.is_sound("lti-people")
    assert link.columns[0].marks == {"ada": 25}


async def test_a_launch_works_in_a_tab_of_its_own_until_signed_out(school, platform, opens):
    login = URL(f"{platform.tool}/lti/login").with_query(
        platform.login("ada", school.course, school.menu)
    )
    tab = await opens(str(login))
    await expect(tab.page.locator("#log")).to_contain_text("Welcome to Geography")

    await tab.opens("Account")
    await tab.button("Here").click()
    await tab.button("Sign out").click()

    await expect(tab.page.locator("#door")).to_contain_text("again from your course's page")
    await tab.page.goto(f"{platform.tool}/lti/")
    await expect(tab.page.locator("#door")).to_contain_text("You are signed out")


@pytest.mark.usefixtures("no_partitioned_cookies")
@pytest.mark.parametrize("kind", ["canvas", "moodle"])
async def test_a_frame_with_no_cookies_at_all_leads_to_a_new_tab(school, platform, opens, kind):
    tab = await opens(platform.page_for("ada", school.course, school.menu), "phone")
    button = tab.page.frame_locator("iframe").get_by_role("button", name="Open in a new tab")
    await expect(button).to_be_visible()
    await tab.is_sound(f"lti-new-tab-{kind}")

    async with tab.page.context.expect_page() as opened:
        await button.click()

    await expect((await opened.value).locator("#log")).to_contain_text("Welcome to Geography")
    assert await tab.page.evaluate("window.heard") == ("lti.get_data" if kind == "canvas" else None)


@pytest.mark.usefixtures("no_partitioned_cookies")
async def test_a_pick_needs_no_cookie_where_the_platform_keeps_the_state(school, platform, opens):
    _, link = await school.sets_capitals()
    tab = await opens(platform.page_for("mia", school.course))
    frame = tab.page.frame_locator("iframe")

    await frame.get_by_role("button", name="Use this").click()

    await expect(frame.locator("body")).to_have_text("Saved.")
    assert list(platform.links.values())[-1].custom == link.custom


@pytest.mark.parametrize("kind", ["moodle"])
async def test_registration_ends_by_telling_the_platform_to_close_its_frame(world, platform, opens):
    query = {"invitation": await Registrations(world.store.adapter_records).invite()}
    query |= {"openid_configuration": f"{platform.url}/openid", "registration_token": "to-register"}
    src = URL(f"{platform.tool}/lti/register").with_query(query)

    tab = await opens(str(URL(f"{platform.url}/course").with_query(src=str(src))))
    await tab.page.wait_for_function("window.heard === 'org.imsglobal.lti.close'")

    await tab.page.reload()
    await expect(tab.page.frame_locator("iframe").locator("main")).to_contain_text("has been used")
    await tab.is_sound("lti-refused")
