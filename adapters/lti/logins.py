"""OpenID Connect as LTI uses it: starting a login, and checking the token that ends it."""

import secrets
import time
from dataclasses import dataclass

import jwt
from pydantic import ValidationError

from adapters.lti.claims import IdToken
from adapters.lti.errors import LtiError
from adapters.lti.keys import ALGORITHM
from adapters.lti.platforms import Platforms
from adapters.lti.registrations import Registration
from bot.chat.text import clip
from bot.store.adapter_records import AdapterRecords
from bot.store.codec import Codec
from bot.store.resource_links import PLATFORM

LOGIN_SECONDS = 600
LEEWAY_SECONDS = 5
MAX_AHEAD_SECONDS = 300
SPENT = "This launch has been used or has expired. Open the tutor again from the course's page."
_KIND = "login"
_FAULTS: dict[type[jwt.PyJWTError], str] = {
    jwt.InvalidSignatureError: "The launch's signature is not the platform's.",
    jwt.InvalidAlgorithmError: f"The launch is not signed with the algorithm {ALGORITHM}.",
    jwt.ExpiredSignatureError: "The launch has expired. If that recurs, a server's clock is wrong.",
    jwt.InvalidIssuerError: "The launch's issuer is not the platform that began it.",
    jwt.InvalidAudienceError: "The launch's audience is another tool's client id.",
}


@dataclass(frozen=True)
class Login:
    """A login under way. Only the browser that began it knows `proof`."""

    state: str
    nonce: str
    proof: str
    registration: str
    storage: str = ""
    """The platform's frame that will keep the proof for a browser that takes no cookies."""

    @property
    def cookie(self) -> str:
        """Each login has its own, since a page can hold several frames."""
        return f"lti-{self.state}"


_CODEC = Codec[Login](Login)


class Logins:
    """The logins under way, which any worker can finish, and only one."""

    def __init__(self, records: AdapterRecords) -> None:
        self._records = records

    async def begin(self, platform: Registration, storage: str) -> Login:
        state, nonce, proof = (secrets.token_hex(20) for _ in range(3))
        login = Login(state, nonce, proof, platform.id, storage)
        await self._records.put(PLATFORM, _KIND, state, _CODEC.dump(login), LOGIN_SECONDS)
        return login

    async def find(self, state: str) -> Login:
        if not (body := await self._records.get(PLATFORM, _KIND, state)):
            raise LtiError(f"{SPENT} (Its state is unknown.)", 401)
        return _CODEC.load(body)

    async def spend(self, login: Login) -> None:
        if not await self._records.take(PLATFORM, _KIND, login.state):
            raise LtiError(f"{SPENT} (Its nonce is spent.)", 401)


async def verify(
    id_token: str, login: Login, platform: Registration, platforms: Platforms
) -> IdToken:
    """Check everything about a launch's token, or raise `LtiError` with what is wrong."""
    try:
        header = jwt.get_unverified_header(id_token)
        if header.get("alg") != ALGORITHM:
            raise jwt.InvalidAlgorithmError
        if not (key := await platforms.signing_key(platform, header.get("kid"))):
            raise LtiError(
                "The launch's signature is by a key that the platform does not list.", 401
            )
        claims = jwt.decode(
            id_token,
            key,
            [ALGORITHM],
            {"require": ["exp", "iat", "nonce", "sub"], "verify_iat": False},
            audience=platform.client_id,
            issuer=[platform.issuer],
            leeway=LEEWAY_SECONDS,
        )
    except jwt.PyJWTError as error:
        cause = _FAULTS.get(
            type(error), f"The launch's token cannot be used: {clip(str(error), 120)}."
        )
        raise LtiError(cause, 401) from None
    is_shared = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
    if claims.get("azp", None if is_shared else platform.client_id) != platform.client_id:
        raise LtiError(_FAULTS[jwt.InvalidAudienceError], 401)
    if (
        not isinstance(claims["iat"], int | float)
        or claims["iat"] > time.time() + MAX_AHEAD_SECONDS
    ):
        raise LtiError("The launch is dated in the future, so a server's clock is wrong.", 401)
    if claims["nonce"] != login.nonce:
        raise LtiError("The launch's nonce belongs to another login.", 401)
    return _read(claims, platform)


def _read(claims: object, platform: Registration) -> IdToken:
    try:
        token = IdToken.model_validate(claims)
    except ValidationError as error:
        claim = str(error.errors()[0]["loc"][0]).rpartition("/")[2]
        raise LtiError(
            f"The launch's claim “{claim}” is missing, or is not one that the tutor takes."
        ) from None
    if token.deployment_id not in platform.deployments:
        raise LtiError(
            f"The deployment “{clip(token.deployment_id, 80)}” is not registered. "
            "The tutor's operator can add it with tutorbot lti add.",
            403,
        )
    if not (token.deep_linking if token.is_picking else token.resource_link):
        claim = "deep_linking_settings" if token.is_picking else "resource_link"
        raise LtiError(f"The launch's claim “{claim}” is missing.")
    return token
