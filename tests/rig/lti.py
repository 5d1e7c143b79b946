"""People who come to the tutor from a platform's course, with a program in place of a browser."""

import asyncio
import html
import json
import re
from dataclasses import dataclass

import aiohttp
from playwright.async_api import expect
from sqlalchemy import select
from yarl import URL

from adapters.lti.registrations import Registration, Registrations
from bot.store.schema import grades
from tests.rig.classes import CAPITALS, deck_of
from tests.rig.dashboard import Teacher
from tests.rig.lti_platform import STUDENT, TEACHER

LAUNCH_COOKIE = "tutorbot-launch"


@dataclass
class Reply:
    status: int
    location: str
    text: str
    cookies: dict

    @property
    def given(self):
        return json.loads(html.unescape(re.search(r'data-given="(.*?)"', self.text)[1]))


async def register(world, platform, *deployments):
    urls = (f"{platform.url}/{path}" for path in ("auth", "token", "keys"))
    new = Registration(platform.issuer, platform.client_id, deployments or ("1",), *urls)
    return await Registrations(world.store.adapter_records).add(new)


async def fetch(method, url, cookies=None, headers=None, **options):
    headers = {"User-Agent": "a browser"} | (headers or {})
    if cookies:
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
    async with aiohttp.request(method, url, headers=headers, allow_redirects=False, **options) as r:
        pairs = (each.partition(";")[0].split("=") for each in r.headers.getall("Set-Cookie", ()))
        return Reply(r.status, r.headers.get("Location", ""), await r.text(), dict(pairs))


class School:
    """A registered platform with one course, which Mia teaches to Ada and Bo."""

    def __init__(self, world, platform):
        self.world, self.platform = world, platform
        self.course = platform.course(people={"mia": TEACHER, "ada": STUDENT, "bo": STUDENT})
        self.menu = platform.link(self.course, "Tutor")

    async def begins(self, user, link, course=None, **changes):
        """Log in, and return the platform's claims, the state, and the browser's cookies."""
        login = self.platform.login(user, course or self.course, link, **changes)
        begun = await fetch("POST", f"{self.platform.tool}/lti/login", data=login)
        assert begun.status == 302, begun.text
        query = URL(begun.location).query
        return self.platform.claims(query), query["state"], begun.cookies

    async def posts(self, id_token, state, cookies, tool=None, origin=None, **more):
        headers = {"Origin": origin or self.platform.url, "Sec-Fetch-Site": "cross-site"}
        form = {"id_token": id_token, "state": state, **more}
        url = f"{tool or self.platform.tool}/lti/launch"
        return await fetch("POST", url, cookies, headers, data=form)

    async def tries(self, user, link, course=None, **changes):
        claims, state, cookies = await self.begins(user, link, course, **changes)
        return await self.posts(self.platform.signed(claims), state, cookies)

    async def launches(self, user, link=None, course=None, called=None, **changes):
        """Launch someone into the chat, and return them with `heard` as what greeted them."""
        person = self.world.person(called or user)
        person.looks_away()
        landed = await self.tries(user, link or self.menu, course, **changes)
        assert landed.status == 303, landed.text
        await self.world.stage.adopts(person.name, landed.cookies[LAUNCH_COOKIE])
        await person.looks_again()
        person.landed = landed.location
        return person

    async def teacher(self, user="mia", link=None, course=None, **changes):
        person = await self.launches(user, link, course, **changes)
        page, _, class_id = person.landed.partition("#")
        assert page == "/lti/teach"
        return Teacher(await self.world.stage.client(person.name), class_id)

    async def picks(self, teacher, assignment):
        """Go through deep linking as its page does, and return the link that the platform made."""
        ticket = (await self.tries("mia", None)).given["ticket"]
        signed = await teacher.send("POST", "/lti/picks", 200, ticket=ticket, assignment=assignment)
        assert (await fetch("POST", signed["url"], data={"JWT": signed["jwt"]})).status == 200
        return list(self.platform.links.values())[-1]

    async def sets_capitals(self, **terms):
        """Have Mia assign a deck of her own, and put it on the course's page."""
        mia = await self.teacher()
        await self.world.person("mia").drops("capitals.csv", deck_of(CAPITALS))
        self.assignment = await mia.assigns(**{"points": 10} | terms)
        return mia, await self.picks(mia, self.assignment)

    async def settles(self):
        """Wait until no grade is due or on its way."""
        queue, database = self.world.store.grade_queue, self.world.store.database
        in_flight = select(grades).filter_by(arrived=False, problem="").where(grades.c.attempts > 0)

        async with asyncio.timeout(20):
            while await queue.registrations_owed(self.world.clock()) or await database.rows(
                in_flight
            ):
                await asyncio.sleep(0.01)


async def passes_in_the_chat(frame, answers):
    """Start the last assignment on a page, and give each country's capital."""
    await frame.get_by_role("button", name="Start", exact=True).last.click()
    questions = frame.locator("#log .block.check")
    for done in range(len(answers)):
        await expect(questions).to_have_count(done + 1)
        country = re.search(r"Capital of (\w+)", await questions.last.inner_text())[1]
        await frame.get_by_label("Message").fill(answers[country])
        await frame.get_by_label("Message").press("Enter")
        await expect(frame.locator("#working")).to_be_hidden()
        if await (
            sure := frame.locator("#log .message").last.get_by_role("button", name="Fairly sure")
        ).count():
            await sure.click()
    await expect(frame.locator("#log")).to_contain_text("You've passed")
