"""What the tutor asks of a registered platform: its keys, tokens, rosters, columns and scores."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import jwt
from cachetools import TTLCache
from pydantic import Field
from yarl import URL

from adapters.lti import http
from adapters.lti.claims import LINE_ITEM_SCOPE, ROSTER_SCOPE, SCORE_SCOPE, Member, Message, Text
from adapters.lti.errors import PlatformError
from adapters.lti.keys import ALGORITHM, ToolKeys
from adapters.lti.registrations import Registration
from adapters.lti.urls import checked_url, is_loopback, same_origin, with_query
from bot.learner.class_records import Assignment
from bot.store.grade_queue import Grade
from bot.store.resource_links import ResourceLink

KEY_SECONDS = 3600
KEY_FETCHES_A_MINUTE = 30
MAX_PAGES, MAX_PEOPLE, PAGE = 1000, 20_000, 200
ROSTER_SECONDS = 120
TAG = "tutorbot"
_PURPOSES = {
    SCORE_SCOPE: "send scores",
    LINE_ITEM_SCOPE: "manage gradebook columns",
    ROSTER_SCOPE: "read the roster",
}


class KeySet(Message):
    """A JSON Web Key Set."""

    keys: list[dict[str, Any]]


class AccessToken(Message):
    """A token. Moodle drops a scope that is not allowed without saying so, except in `scope`."""

    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = 3600
    scope: str | None = None


class Roster(Message):
    """One page of a course's people."""

    members: list[Member]


class LineItem(Message):
    """A column in a platform's gradebook."""

    id: str
    tag: Text = ""
    resource_link_id: Text = Field("", alias="resourceLinkId")


class Platforms:
    """Calls platforms, and caches their keys and tokens. Each method raises `LtiError`."""

    def __init__(self, keys: ToolKeys) -> None:
        self._tool_keys = keys
        self._keys = TTLCache[Registration, list[jwt.PyJWK]](1000, KEY_SECONDS)
        self._fetches = TTLCache[Registration, list[int]](1000, 60)
        self._tokens: dict[tuple[Registration, str], tuple[str, float]] = {}
        self._locks = defaultdict[tuple[str, str], asyncio.Lock](asyncio.Lock)

    async def signing_key(self, platform: Registration, kid: object) -> jwt.PyJWK | None:
        """Find one of a platform's keys, fetching them again if it may have been rotated in."""

        def known() -> jwt.PyJWK | None:
            keys = self._keys.get(platform, [])
            return next((k for k in keys if k.key_id == kid or (not kid and len(keys) == 1)), None)

        if not known():
            async with self._locks[platform.id, "keys"]:
                fetches = self._fetches.setdefault(platform, [0])
                if not known() and fetches[0] < KEY_FETCHES_A_MINUTE:
                    fetches[0] += 1
                    await self.fetch_keys(platform)
        return known()

    async def fetch_keys(self, platform: Registration) -> list[jwt.PyJWK]:
        listed = (await http.call("GET", checked_url(platform.jwks_url), {})).read(KeySet)
        keys = []
        for each in listed.keys:
            with suppress(jwt.PyJWTError, ValueError, TypeError):  # Open edX's keys have no `alg`.
                keys.append(jwt.PyJWK(each, ALGORITHM))
        self._keys[platform] = keys
        return keys

    async def token(self, platform: Registration, scope: str) -> str:
        async with self._locks[platform.id, scope]:
            token, expires = self._tokens.get((platform, scope), ("", 0))
            if time.monotonic() >= expires:
                granted = await self._new_token(platform, scope)
                token, expires = granted.access_token, time.monotonic() + granted.expires_in * 0.9
                self._tokens[platform, scope] = token, expires
        return token

    async def roster(self, platform: Registration, url: str) -> list[Member]:
        """Read all of a roster, or none of it."""
        people: list[Member] = []
        first = with_query(_service_url(platform, url), limit=str(PAGE))
        media_type = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        try:
            async with asyncio.timeout(ROSTER_SECONDS):
                async for page in self._pages(platform, ROSTER_SCOPE, first, media_type):
                    people += page.read(Roster).members
                    if len(people) > MAX_PEOPLE:
                        raise PlatformError(f"The course has more than {MAX_PEOPLE:,} people.")
        except TimeoutError:
            raise PlatformError(f"The roster took more than {ROSTER_SECONDS} s to read.") from None
        return people

    async def line_item(self, platform: Registration, link: ResourceLink, of: Assignment) -> str:
        """Find the column of a link whose launch named none, or else make it."""
        if not link.line_items:
            raise PlatformError("The course takes no grades from this link. Make it a graded one.")
        url, found = _service_url(platform, link.line_items), list[LineItem]()
        listing = with_query(url, resource_link_id=link.platform_id)
        media_type = "application/vnd.ims.lis.v2.lineitemcontainer+json"
        async for page in self._pages(platform, LINE_ITEM_SCOPE, listing, media_type):
            found += [
                c for c in page.read(list[LineItem]) if c.resource_link_id == link.platform_id
            ]
        if len(ours := [each for each in found if each.tag == TAG] or found) > 1:
            raise PlatformError("This link has several gradebook columns. Delete all but one.")
        if ours:
            return ours[0].id
        column = {**new_line_item(of), "resourceLinkId": link.platform_id}
        media_type = "application/vnd.ims.lis.v2.lineitem+json"
        made = await self._call(platform, LINE_ITEM_SCOPE, url, media_type, column)
        return made.read(LineItem).id

    async def send_score(
        self, platform: Registration, line_item: str, subject: str, grade: Grade, points: float
    ) -> None:
        score = {
            "userId": subject,
            "timestamp": grade.stamp.isoformat(timespec="milliseconds") if grade.stamp else None,
            "activityProgress": "Completed" if grade.passed else "InProgress",
            # Anything less than these three clears the mark on Canvas and Moodle.
            "gradingProgress": "FullyGraded",
            "scoreGiven": round(grade.score * points / 100, 4),
            "scoreMaximum": points,
            # Spend none of the student's attempts, and leave a mark that a teacher typed.
            "https://canvas.instructure.com/lti/submission": {
                "new_submission": False,
                "prioritize_non_tool_grade": True,
            },
        }
        column, _, query = str(_service_url(platform, line_item)).partition("?")
        url = URL(f"{column.rstrip('/')}/scores{'?' * bool(query)}{query}", encoded=True)
        await self._call(platform, SCORE_SCOPE, url, "application/vnd.ims.lis.v1.score+json", score)

    async def _new_token(self, platform: Registration, scope: str) -> AccessToken:
        claims = {"iss": platform.client_id, "sub": platform.client_id, "aud": platform.token_url}
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": await self._tool_keys.sign(claims),
            "scope": scope,
        }
        cause = f"The platform does not let the tutor {_PURPOSES[scope]}."
        try:
            reply = await http.call("POST", checked_url(platform.token_url), {}, data=form)
        except PlatformError as error:
            if error.answered and error.answered < HTTPStatus.INTERNAL_SERVER_ERROR:
                # It may still hold the tutor's last key, or an administrator may yet allow it.
                raise PlatformError(
                    f"{cause} {error}", may_pass=True, answered=error.answered
                ) from None
            raise
        granted = reply.read(AccessToken)
        if granted.scope is not None and scope not in granted.scope.split():
            raise PlatformError(f"{cause} Its administrator can allow that.", may_pass=True)
        return granted

    async def _pages(
        self, platform: Registration, scope: str, first: URL, media_type: str
    ) -> AsyncIterator[http.Reply]:
        url, seen = first, {str(first)}
        while True:
            yield (page := await self._call(platform, scope, url, media_type))
            if not page.next_page:
                return
            url = checked_url(page.next_page, base=str(url))
            if not same_origin(url, first):
                raise PlatformError(f"The next page is on {url.host}, where no token may go.")
            if str(url) in seen or len(seen) == MAX_PAGES:
                raise PlatformError(f"{url.host} sends pages without end.")
            seen.add(str(url))

    async def _call(
        self, platform: Registration, scope: str, url: URL, media_type: str, body: object = None
    ) -> http.Reply:
        """Get something, or post `body`. If the token has been revoked, try a new one once."""

        async def attempt() -> http.Reply:
            headers = {"Authorization": f"Bearer {await self.token(platform, scope)}"}
            if body is None:
                return await http.call("GET", url, headers | {"Accept": media_type})
            headers |= {"Content-Type": media_type, "Accept": "*/*"}
            return await http.call("POST", url, headers, data=json.dumps(body))

        try:
            return await attempt()
        except PlatformError as error:
            if error.answered != HTTPStatus.UNAUTHORIZED or (platform, scope) not in self._tokens:
                raise
        del self._tokens[platform, scope]
        return await attempt()


def new_line_item(assignment: Assignment) -> dict[str, object]:
    return {
        "label": assignment.title,
        "scoreMaximum": assignment.points,
        "resourceId": assignment.id,
        "tag": TAG,
    }


def _service_url(platform: Registration, url: str) -> URL:
    """Check an address from a launch. Only a platform on this machine may name this machine."""
    return checked_url(url, loopback=is_loopback(checked_url(platform.token_url)))
