"""A strict learning platform on loopback, with the habits of Canvas or of Moodle.

Its habits are written from those platforms' documentation and source. Neither was run.
A call that a real one would refuse is refused here, and one that is malformed is a `fault`.
"""

import json
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from urllib.parse import urlencode

import aiohttp
import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DL = "https://purl.imsglobal.org/spec/lti-dl/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
SCORE, LINE_ITEM = f"{AGS}scope/score", f"{AGS}scope/lineitem"
ROSTER = f"{NRPS}scope/contextmembership.readonly"
SUBMISSION = "https://canvas.instructure.com/lti/submission"
_LIS = "http://purl.imsglobal.org/vocab/lis/v2/"
STUDENT, TEACHER = [f"{_LIS}membership#Learner"], [f"{_LIS}membership#Instructor"]
ASSISTANT = [*TEACHER, f"{_LIS}membership/Instructor#TeachingAssistant"]
STUDENT_VIEW = [*STUDENT, "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"]
ELSEWHERE = [f"{_LIS}institution/person#Instructor", f"{_LIS}system/person#Administrator"]
CURSOR = "Bookmark%3a%2f%7E"
"""In a paging link, which must come back exactly as it was written."""

_COURSE_PAGE = """<!doctype html><html lang="en"><title>Course</title>
<meta name="viewport" content="width=device-width"><body style="margin: 0">
<iframe name="tool" title="Tool" src="{src}" style="width: 100%; height: 98vh; border: 0"></iframe>
<script>
const kept = {{}};
addEventListener("message", ({{ data, origin, source }}) => {{
  window.heard = data.subject;
  if (data.subject === "lti.put_data") kept[origin + data.key] = data.value;
  const reply = {{ ...data, subject: data.subject + ".response", value: kept[origin + data.key] }};
  source.postMessage(reply, origin);
}});
</script></html>"""


@cache
def private_key(name):
    return rsa.generate_private_key(65537, 2048)


@dataclass
class Link:
    id: str
    title: str
    custom: dict = field(default_factory=dict)
    columns: list = field(default_factory=list)


@dataclass
class Course:
    id: str
    title: str
    people: dict = field(default_factory=dict)
    """Each person's roles."""
    inactive: set = field(default_factory=set)
    copied_from: str = ""
    deployment: str = "1"


@dataclass
class Column:
    link: Link
    course: Course
    details: dict
    marks: dict = field(default_factory=dict)
    stamps: dict = field(default_factory=dict)
    published: bool = True


class Platform:
    def __init__(self, kind, client_id="10001"):
        self.kind, self.client_id, self.kid = kind, client_id, "first"
        self.allowed = {SCORE, LINE_ITEM, ROSTER}
        self.courses, self.links, self.columns, self.tokens = {}, {}, [], {}
        self.scores, self.faults, self.calls = [], [], []
        """Scores accepted, as (user, percentage); malformed calls; and each call's route."""
        self.hooks = defaultdict(list)
        """By route name: functions that each take the place of its next call."""
        self.custom, self.next_host, self.registration = {}, None, None
        self._hints, self._seen_jtis = {}, set()

    @property
    def is_canvas(self):
        return self.kind == "canvas"

    async def start(self, tool):
        self.tool, app = tool, web.Application(middlewares=[self._strictly])
        for method, path, name in (
            ("GET", "/course", "course_page"),
            ("GET", "/auth", "authorize"),
            ("GET", "/keys", "keys"),
            ("POST", "/token", "token"),
            ("POST", "/picked/{course}", "picked"),
            ("GET", "/courses/{course}/people", "people"),
            ("GET", "/courses/{course}/columns", "list_columns"),
            ("POST", "/courses/{course}/columns", "make_column"),
            ("POST", "/columns/{column}/scores", "score"),
            ("GET", "/openid", "openid"),
            ("POST", "/registrations", "register"),
        ):
            app.router.add_route(method, path, getattr(self, f"_{name}"), name=name)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.issuer = "https://canvas.instructure.com" if self.is_canvas else self.url
        return self

    async def stop(self):
        await self._runner.cleanup()
        assert self.faults == []

    def course(self, key="bio", title="Geography", **details):
        self.courses[key] = Course(key, title, **details)
        return self.courses[key]

    def link(self, course, title, custom=None, column=None):
        link = Link(f"link-{len(self.links)}", title, custom or {})
        self.links[link.id] = link
        if column:
            self.add_column(course, link, column)
        return link

    def add_column(self, course, link, details):
        url = f"{self.url}/columns/{len(self.columns)}" + "?type_id=7" * (not self.is_canvas)
        self.columns.append(Column(link, course, details | {"id": url, "resourceLinkId": link.id}))
        link.columns.append(self.columns[-1])
        return self.columns[-1]

    def login(self, user, course, link=None, **changes):
        """Return the parameters that start a launch. With no link, it is a request to pick one."""
        self._hints[hint := secrets.token_hex(8)] = (user, course, link, changes)
        return {
            "iss": self.issuer,
            "client_id": self.client_id,
            "login_hint": user,
            "lti_message_hint": hint,
            "target_link_uri": f"{self.tool}/lti/launch",
        } | ({"lti_storage_target": "_parent"} if self.is_canvas else {})

    def page_for(self, *launch, **changes):
        src = f"{self.tool}/lti/login?{urlencode(self.login(*launch, **changes))}"
        return f"{self.url}/course?{urlencode({'src': src})}"

    def claims(self, query):
        """Check an authentication request, and return the claims that answer it."""
        user, course, link, changes = self._hints[query["lti_message_hint"]]
        expected = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
        expected |= {"prompt": "none", "client_id": self.client_id, "login_hint": user}
        expected |= {"redirect_uri": f"{self.tool}/lti/launch"}
        assert {name: query[name] for name in expected} == expected
        history = course.copied_from or "$Context.id.history"
        custom = {"context_history": history, "time_zone": "Europe/Berlin"} | self.custom
        roster = {"context_memberships_url": f"{self.url}/courses/{course.id}/people"}
        claims = {
            "iss": self.issuer,
            "aud": self.client_id,
            "sub": user,
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
            "nonce": query["nonce"],
            "name": user.title(),
            "email": f"{user}@example.org",
            f"{LTI}version": "1.3.0",
            f"{LTI}deployment_id": course.deployment,
            f"{LTI}roles": course.people.get(user, ELSEWHERE),
            f"{LTI}context": {"id": course.id, "title": course.title},
            f"{LTI}custom": custom | (link.custom if link else {}),
            f"{NRPS}claim/namesroleservice": roster,
        } | (self._link_claims(course, link) if link else self._picking_claims(course))
        return {name: value for name, value in (claims | changes).items() if value is not None}

    def signed(self, claims):
        return jwt.encode(claims, private_key(self.kid), "RS256", {"kid": self.kid})

    def _link_claims(self, course, link):
        grades = {"scope": [*self.allowed], "lineitems": f"{self.url}/courses/{course.id}/columns"}
        if len(link.columns) == 1:
            grades["lineitem"] = link.columns[0].details["id"]
        return {
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}resource_link": {"id": link.id, "title": link.title, "description": None},
            f"{AGS}claim/endpoint": grades,
        }

    def _picking_claims(self, course):
        settings = {"accept_types": ["ltiResourceLink"], "data": f"about {course.id}"}
        settings["deep_link_return_url"] = f"{self.url}/picked/{course.id}"
        return {
            f"{LTI}message_type": "LtiDeepLinkingRequest",
            f"{DL}deep_linking_settings": settings,
        }

    @web.middleware
    async def _strictly(self, request, handler):
        self.calls.append(name := request.match_info.route.name)
        try:
            assert "aiohttp" not in request.headers["User-Agent"]
            hook = self.hooks[name].pop(0) if self.hooks[name] else None
            return await (hook(request, handler) if hook else handler(request))
        except (AssertionError, LookupError, jwt.PyJWTError) as error:
            self.faults.append((name, repr(error)))
            return web.Response(status=400)

    async def _from_the_tool(self, token, audience):
        async with aiohttp.request("GET", f"{self.tool}/lti/jwks") as response:
            keys = {key["kid"]: key for key in (await response.json())["keys"]}
        key = keys[jwt.get_unverified_header(token)["kid"]]
        assert (key["alg"], key["use"]) == ("RS256", "sig")
        required = {"require": ["iat", "exp"]}
        return jwt.decode(
            token, jwt.PyJWK(key), ["RS256"], required, audience=audience, issuer=self.client_id
        )

    def _needs(self, scope, request):
        if scope not in self.tokens.get(
            request.headers["Authorization"].removeprefix("Bearer "), ()
        ):
            raise web.HTTPUnauthorized

    async def _course_page(self, request):
        html = _COURSE_PAGE.format(src=escape(request.query["src"]))
        return web.Response(text=html, content_type="text/html")

    async def _authorize(self, request):
        fields = {
            "id_token": self.signed(self.claims(request.query)),
            "state": request.query["state"],
        }
        inputs = "".join(f'<input type="hidden" name="{n}" value="{v}">' for n, v in fields.items())
        html = f'<form method="post" action="{self.tool}/lti/launch">{inputs}</form>'
        return web.Response(
            text=f"{html}<script>document.forms[0].submit()</script>", content_type="text/html"
        )

    async def _keys(self, _):
        key = RSAAlgorithm.to_jwk(private_key(self.kid).public_key(), as_dict=True)
        return web.json_response(
            {"keys": [{"kty": "OKP", "kid": "other"}, key | {"kid": self.kid}]}
        )

    async def _token(self, request):
        form = await request.post()
        assert form["grant_type"] == "client_credentials"
        assert form["client_assertion_type"].endswith(":jwt-bearer")
        claims = await self._from_the_tool(form["client_assertion"], f"{self.url}/token")
        assert claims["sub"] == self.client_id
        assert claims["jti"] not in self._seen_jtis
        self._seen_jtis.add(claims["jti"])
        asked = set(form["scope"].split())
        if self.is_canvas and asked - self.allowed:
            return web.json_response({"error": "invalid_scope"}, status=400)
        self.tokens[token := secrets.token_hex(8)] = granted = asked & self.allowed
        return web.json_response(
            {"access_token": token, "expires_in": 3600, "scope": " ".join(granted)}
        )

    async def _picked(self, request):
        course = self.courses[request.match_info["course"]]
        claims = await self._from_the_tool((await request.post())["JWT"], self.issuer)
        assert claims[f"{LTI}message_type"] == "LtiDeepLinkingResponse"
        assert claims[f"{LTI}deployment_id"] == course.deployment
        assert (claims[f"{DL}data"], bool(claims["nonce"])) == (f"about {course.id}", True)
        self.picked = claims[f"{DL}content_items"]
        for item in self.picked:
            assert (item["type"], item["url"]) == ("ltiResourceLink", f"{self.tool}/lti/launch")
            self.link(course, item["title"], item["custom"], item["lineItem"])
        return web.Response(text="Saved.")

    async def _people(self, request):
        self._needs(ROSTER, request)
        assert (
            request.headers["Accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        )
        course, start = (
            self.courses[request.match_info["course"]],
            int(request.query.get("from", 0)),
        )
        assert not start or request.raw_path.endswith(f"cursor={CURSOR}")
        people = [
            {"user_id": user, "roles": roles, "name": user.title(), "email": f"{user}@example.org"}
            | {"status": "Inactive" if user in course.inactive else "Active"}
            for user, roles in course.people.items()
        ]
        links = [f'<{self.url}{request.path}>; rel="first"']
        if people[start + 50 :]:
            host = self.next_host or self.url
            links.append(f'<{host}{request.path}?from={start + 50}&cursor={CURSOR}>; rel="next"')
        return web.json_response(
            {"members": people[start : start + 50]}, headers={"Link": ",".join(links)}
        )

    async def _list_columns(self, request):
        self._needs(LINE_ITEM, request)
        link = self.links[request.query["resource_link_id"]]
        return web.json_response([each.details for each in link.columns])

    async def _make_column(self, request):
        self._needs(LINE_ITEM, request)
        assert request.content_type == "application/vnd.ims.lis.v2.lineitem+json"
        details, course = (
            json.loads(await request.text()),
            self.courses[request.match_info["course"]],
        )
        made = self.add_column(course, self.links[details["resourceLinkId"]], details)
        return web.json_response(made.details, status=201)

    async def _score(self, request):
        self._needs(SCORE, request)
        assert request.content_type == "application/vnd.ims.lis.v1.score+json"
        assert request.query_string == ("" if self.is_canvas else "type_id=7")
        column, score = (
            self.columns[int(request.match_info["column"])],
            json.loads(await request.text()),
        )
        user, stamp = score["userId"], datetime.fromisoformat(score["timestamp"]).timestamp()
        # These would clear the mark, or spend one of the student's attempts.
        assert score["gradingProgress"] == "FullyGraded"
        assert score["scoreGiven"] is not None
        assert score[SUBMISSION]["new_submission"] is False
        assert column.course.people[user] == STUDENT
        if self.is_canvas and not column.published:
            cause = {
                "type": "unprocessable_entity",
                "message": "This assignment is still unpublished",
            }
            return web.json_response({"errors": cause}, status=422)
        last = column.stamps.get(user, 0)
        if stamp < last if self.is_canvas else int(stamp) <= int(last):
            return web.Response(status=400 if self.is_canvas else 409)
        share = score["scoreGiven"] / score["scoreMaximum"]
        column.stamps[user], column.marks[user] = (
            stamp,
            round(share * column.details["scoreMaximum"], 2),
        )
        self.scores.append((user, round(100 * share)))
        return web.json_response({})

    async def _openid(self, request):
        assert request.headers["Authorization"] == "Bearer to-register"
        return web.json_response(
            {
                "issuer": self.issuer,
                "authorization_endpoint": f"{self.url}/auth",
                "token_endpoint": f"{self.url}/token",
                "jwks_uri": f"{self.url}/keys",
                "registration_endpoint": f"{self.next_host or self.url}/registrations",
                "scopes_supported": [*self.allowed, "openid"],
            }
        )

    async def _register(self, request):
        assert request.headers["Authorization"] == "Bearer to-register"
        self.registration = asked = await request.json()
        assert asked["redirect_uris"] == [f"{self.tool}/lti/launch"]
        assert asked["token_endpoint_auth_method"] == "private_key_jwt"
        deployed = {} if self.is_canvas else {"deployment_id": 1}
        return web.json_response(
            asked | {"client_id": self.client_id, TOOL: asked[TOOL] | deployed}
        )
