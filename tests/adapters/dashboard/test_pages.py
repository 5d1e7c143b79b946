"""The teacher's pages in a real browser. The first test is the walk in `docs/teaching.md`."""

import re

import pytest
from playwright.async_api import expect

from tests.rig.browser import SCREENS, chromium
from tests.rig.classes import does_the_work, rows_of
from tests.rig.packages import picture

pytestmark = pytest.mark.slow

GIFT = (
    b"Where is DNA kept? {=The nucleus ~The membrane}\n\nWhich builds proteins? "
    b"{=Ribosomes ~Lysosomes}\n"
)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
async def opens():
    async with chromium() as opens:
        yield opens


async def signed_in(opens, world, name, screen="desktop"):
    await world.person(name).says("/class")
    await world.person(name).presses("Open the teacher's pages")
    tab = await opens(re.search(r"http\S+", world.person(name).heard)[0], screen)
    await tab.button("Sign in").click()
    await tab.page.get_by_role("link", name="Geography").click()
    return tab


async def goes_to(tab, name):
    await tab.page.get_by_role("link", name=name, exact=True).first.click()
    await expect(tab.page.locator(".tabs [aria-current]")).to_have_text(name)


async def confirms(tab, verb):
    await tab.page.locator("dialog").get_by_role("button", name=verb, exact=True).click()
    await expect(tab.page.locator("dialog")).to_have_count(0)


async def chooses_file(tab, label, name, content):
    async with tab.page.expect_file_chooser() as chooser:
        await tab.page.get_by_role("button", name=label, exact=True).click()
    await (await chooser.value).set_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


async def test_from_nothing_to_a_first_graded_assignment(world, stage, opens):
    tab = await opens(stage.url)
    page = tab.page
    await page.get_by_role("link", name="Classes").click()
    await tab.button("Start a class").click()
    await page.get_by_label("Its name").fill("Biology 101")
    await page.get_by_label("Your name").fill("Dr Mia Chen")
    await confirms(tab, "Start it")
    code = await page.locator(".join-code").inner_text()
    await tab.is_sound("start")

    await page.get_by_role("link", name="Write or import a course").click()
    await tab.button("New course").click()
    await page.get_by_label("Its title").fill("Cells")
    await confirms(tab, "Start")
    await tab.button("Add a topic").click()
    await page.get_by_label("Title", exact=True).fill("Organelles")
    await page.get_by_label("Explanation").first.fill(
        "Mitochondria turn food into ATP, in plants too."
    )
    await tab.button("Add a misconception").click()
    await page.get_by_label("The mistake").fill("Plants have no mitochondria")
    await page.get_by_label("What to tell").fill(
        "Chloroplasts make sugar. Mitochondria then burn it."
    )
    await tab.is_sound("topic")
    await confirms(tab, "Save")
    await tab.button("Add a question").click()
    await page.get_by_label("Question", exact=True).fill(
        "What releases energy from sugar in a leaf cell?"
    )
    for place, text in enumerate(("Mitochondria", "Chloroplasts", "The cell wall")):
        await page.get_by_label("Option", exact=True).nth(place).fill(text)
    await page.get_by_label("Feedback if chosen").nth(1).fill("Those make the sugar.")
    await page.get_by_label("Misconception it shows").nth(1).select_option(index=1)
    await page.wait_for_timeout(700)
    await page.locator(".preview").get_by_role("button", name="Chloroplasts").click()
    await expect(page.locator(".preview .feedback")).to_contain_text("Those make the sugar.")
    await page.get_by_label("Kind").scroll_into_view_if_needed()
    await tab.is_sound("question")
    await confirms(tab, "Save")
    await chooses_file(tab, "Import a file", "More.gift", GIFT)
    await expect(page.get_by_text("Which builds proteins?")).to_be_visible()
    await tab.is_sound("editor")
    await tab.button("Publish").click()
    await confirms(tab, "Publish")
    await page.get_by_role("button", name="Assign", exact=True).click()
    await page.get_by_label("Date and time").fill("2027-01-08T17:00")
    await tab.is_sound("assign")
    await confirms(tab, "Assign")
    await expect(page.get_by_text("80% of 3 questions")).to_be_visible()

    student = await opens(f"{stage.url}/#join={code}", "phone")
    await expect(student.block("notice")).to_contain_text("never see your messages")
    await expect(student.page.get_by_text("I'm your tutor")).to_have_count(0)
    await student.presses("Join")
    await student.says("Ada Lovelace")
    await expect(student.block("notice")).to_contain_text("Cells is due Friday 8 January at 17:00")
    await student.is_sound("student")
    await student.presses("Start")
    await student.presses("Continue")
    await student.presses("Chloroplasts")

    await goes_to(tab, "Mistakes")
    await expect(page.locator(".mistake")).to_contain_text("Plants have no mitochondria")
    await goes_to(tab, "Gradebook")
    await expect(page.get_by_role("row", name="Ada Lovelace")).to_contain_text("0%")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="CSV").click()
    [row] = rows_of((await (await download.value).path()).read_bytes())
    assert (row["name"], row["status"]) == ("Ada Lovelace", "in progress")


@pytest.mark.parametrize("screen", SCREENS)
async def test_every_page_is_sound_and_shows_text_as_text(mia, world, ada, bo, opens, screen):
    await mia.assigns()
    await mia.send("POST", "/roster", text="Ada, 1815\nCy Young, 1867")
    await bo.says(f"/class name {MARKUP}")
    await does_the_work(ada, Peru="Cusco")
    await bo.says("/learn capitals")
    await bo.says("Cusco")
    await bo.presses("Type answer", MARKUP)
    await bo.presses("Flag")
    await bo.presses("Say what", MARKUP)
    tab = await signed_in(opens, world, "mia", screen)

    for name, words in (
        ("Mistakes", "“Cusco” for “Capital of Peru?”"),
        ("Assignments", "1 passed · 1 in progress"),
        ("Questions", MARKUP),
        ("People", "Cy Young"),
        ("Courses", "SQL for interviews"),
        ("Settings", "A new term"),
        ("Gradebook", MARKUP),
    ):
        await goes_to(tab, name)
        await expect(tab.page.locator("#view")).to_contain_text(words)
        await tab.is_sound(f"{name.lower()}-{screen}")
    await tab.page.get_by_role("link", name=MARKUP).click()
    await tab.button("Give longer").click()
    await confirms(tab, "Extend")
    await tab.page.locator("summary").click()
    await expect(tab.page.locator("#view")).to_contain_text("extended")
    await tab.is_sound(f"member-{screen}")
    assert not await tab.page.locator("#view img").count()


async def test_a_key_is_fixed_from_its_results_despite_a_collision(mia, world, ada, opens):
    await mia.assigns(pass_mark=100)
    await does_the_work(ada, Peru="Cusco")
    tab = await signed_in(opens, world, "mia")
    await goes_to(tab, "Questions")
    await tab.page.get_by_role("link", name="Fix it").first.click()
    await tab.page.get_by_role("textbox", name="Answer", exact=True).fill("Cusco")
    await chooses_file(tab, "Add a picture", "peru.png", picture())
    await expect(tab.page.locator(".preview img")).to_be_visible()

    draft = f"/courses/{await mia.course('capitals')}/draft"
    [topic] = (await mia.get(draft))["topics"]
    theirs = topic["questions"][0]["fields"] | {"hint": "On the coast."}
    await mia.send(
        "PUT", f"{draft}/questions", seen=None, topic=topic["fields"]["id"], question=theirs
    )
    await tab.button("Save").click()
    await tab.button("Overwrite with mine").click()
    await expect(tab.page.locator("dialog")).to_have_count(0)
    await tab.button("Publish").click()
    await expect(tab.page.locator("dialog")).to_contain_text("corrected the key of 1 question")
    await confirms(tab, "Publish")

    assert (await mia.cells())["ada"] == [["passed", 100, False]]


@pytest.mark.parametrize("title", ["Introductory statistics", "SQL for interviews", "Python"])
async def test_saving_each_kind_of_question_unchanged_changes_nothing(mia, world, opens, title):
    original = next(c["id"] for c in await mia.get("/courses") if c["title"].startswith(title))
    course = (await mia.send("POST", "/courses", 200, title="Ours", copy_of=original))["id"]
    before = await mia.get(f"/courses/{course}/draft")
    questions = [each["fields"] for topic in before["topics"] for each in topic["questions"]]
    tab = await signed_in(opens, world, "mia")

    for question in {(each.get("kind"), "draw" in each): each for each in questions}.values():
        await tab.page.goto(f"{world.stage.url}/teach#{mia.id}/editor/{course}/{question['id']}")
        await confirms(tab, "Save")
    await tab.page.get_by_role(
        "button", name=f"Edit: {before['topics'][1]['fields']['title']}", exact=True
    ).click()
    await confirms(tab, "Save")

    assert (await mia.get(f"/courses/{course}/draft"))["topics"] == before["topics"]


async def test_a_member_and_a_stranger_are_shown_no_class(mia, world, stage, ada, opens):
    stranger = await opens(f"{stage.url}/teach#{mia.id}/gradebook")
    await expect(stranger.page.locator("#view")).to_contain_text("Sign in first")

    await stranger.page.context.add_cookies(
        [{"name": "tutorbot", "value": (await stage.client("ada")).token, "url": stage.url}]
    )
    await stranger.page.reload()

    await expect(stranger.page.locator("#view")).to_contain_text("Only a class's teachers")
