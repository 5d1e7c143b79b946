"""The parts of LTI's messages that the tutor reads, and what they mean for a class."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from bot.learner.class_records import ClassRole
from bot.services import launches
from bot.services.platform_rosters import Enrolled

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
SCORE_SCOPE, LINE_ITEM_SCOPE = f"{AGS}scope/score", f"{AGS}scope/lineitem"
ROSTER_SCOPE = f"{NRPS}scope/contextmembership.readonly"
SCOPES = (SCORE_SCOPE, LINE_ITEM_SCOPE, ROSTER_SCOPE)

ASSIGNMENT = "tutorbot_assignment"
"""The custom parameter in which a picked link names its assignment."""
CUSTOM_PARAMETERS = {
    "context_history": "$Context.id.history",
    "due_at": "$Canvas.assignment.dueAt.iso8601",
    "time_zone": "$Person.address.timezone",
}
MAX_HISTORY = 20

_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "")


Id = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]
Text = Annotated[str, BeforeValidator(lambda given: given or ""), AfterValidator(_storable)]
"""A value that a platform may leave out or send as null."""


class Message(BaseModel):
    """A part of a message. Some platforms send their ids as numbers."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Named(Message):
    """A course, or a link in one."""

    id: Id
    title: Text = ""
    label: Text = ""


class GradeService(Message):
    """Where a link's grades go."""

    lineitem: Text = ""
    lineitems: Text = ""


class RosterService(Message):
    """Where a course's people are listed."""

    context_memberships_url: Text = ""


class DeepLinkingSettings(Message):
    """Where a pick is to be sent, and what must go back with it."""

    deep_link_return_url: str
    accept_types: list[str] = ["ltiResourceLink"]
    data: Any = None


class Person(Message):
    """What both a launch and a roster say of someone."""

    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""
    email: Text = ""

    def enrolled(self, subject: str, roles: Iterable[str], student_id: str) -> Enrolled:
        name = self.name or f"{self.given_name} {self.family_name}".strip()
        return Enrolled(subject, course_role(roles), name, self.email, student_id)


class Member(Person):
    """An entry in a roster."""

    user_id: Id
    roles: list[str] = []
    status: Text = "Active"
    lis_person_sourcedid: Text = ""

    def as_enrolled(self) -> Enrolled:
        is_active = self.status.casefold() in ("", "active")
        return self.enrolled(self.user_id, self.roles * is_active, self.lis_person_sourcedid)


class Sourced(Message):
    """The school's own id for someone."""

    person_sourcedid: Text = ""


class IdToken(Person):
    """A launch, once its signature has been checked."""

    sub: Id
    version: Literal["1.3.0"] = Field(alias=f"{LTI}version")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        alias=f"{LTI}message_type"
    )
    deployment_id: Id = Field(alias=f"{LTI}deployment_id")
    roles: list[str] = Field(alias=f"{LTI}roles")
    context: Named | None = Field(None, alias=f"{LTI}context")
    resource_link: Named | None = Field(None, alias=f"{LTI}resource_link")
    # PHP writes an empty object as an empty list.
    custom: Annotated[dict[str, Any], BeforeValidator(lambda given: given or {})] = Field(
        {}, alias=f"{LTI}custom"
    )
    lis: Annotated[Sourced, BeforeValidator(lambda given: given or {})] = Field(
        Sourced(), alias=f"{LTI}lis"
    )
    grades: GradeService | None = Field(None, alias=f"{AGS}claim/endpoint")
    roster: RosterService | None = Field(None, alias=f"{NRPS}claim/namesroleservice")
    deep_linking: DeepLinkingSettings | None = Field(
        None, alias=f"{DEEP_LINKING}deep_linking_settings"
    )

    @property
    def is_picking(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"

    def as_launch(self, registration: str) -> launches.Launch:
        person = self.enrolled(self.sub, self.roles, self.lis.person_sourcedid)
        return launches.Launch(
            person, self._context(registration), self._link(), self._custom("time_zone")
        )

    def _context(self, registration: str) -> launches.Context | None:
        if not self.context:
            return None
        history = filter(None, map(str.strip, self._custom("context_history").split(",")))
        return launches.Context(
            registration,
            self.deployment_id,
            self.context.id,
            self.context.title or self.context.label,
            (self.roster and self.roster.context_memberships_url) or None,
            tuple(history)[:MAX_HISTORY],
        )

    def _link(self) -> launches.Link | None:
        if self.is_picking or not (link := self.resource_link):
            return None
        grades, due = self.grades or GradeService(), None
        with suppress(ValueError):
            given = datetime.fromisoformat(self._custom("due_at"))
            due = given if given.tzinfo and 2000 <= given.year < 2200 else None
        picked = self._custom(ASSIGNMENT)
        return launches.Link(
            link.id, link.title, picked, grades.lineitem or None, grades.lineitems or None, due
        )

    def _custom(self, name: str) -> str:
        """Return a custom parameter. One that the platform cannot fill in comes back as `$name`."""
        value = self.custom.get(name)
        return _storable(value) if isinstance(value, str) and not value.startswith("$") else ""


def course_role(roles: Iterable[str]) -> ClassRole | None:
    """Read someone's role in a course. Roles in the school or on the site say nothing of that."""
    given = set(roles)
    # A bare name, which older platforms send, is a course role too.
    names = {each.removeprefix(f"{_MEMBERSHIP}#") for each in given}
    assists = bool(given & {f"{_MEMBERSHIP}/Instructor#TeachingAssistant", "TeachingAssistant"})
    teaches = bool(names & {"Instructor", "Administrator"})
    # Canvas's assistants are Instructors too. Open edX's are students who moderate its forum.
    if assists and (teaches or "Learner" not in names):
        return ClassRole.ASSISTANT
    if teaches:
        return ClassRole.TEACHER
    if "Learner" in names:
        return ClassRole.PREVIEW if _TEST_USER in given else ClassRole.MEMBER
    return None
