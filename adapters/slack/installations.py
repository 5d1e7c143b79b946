"""Database storage for workspace installations and OAuth state."""

import logging
import secrets
from base64 import urlsafe_b64encode
from datetime import UTC, datetime

from cachetools import TTLCache
from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from slack_bolt.error import BoltError
from slack_sdk.oauth import OAuthStateUtils
from slack_sdk.oauth.installation_store import Installation
from slack_sdk.oauth.installation_store.async_installation_store import AsyncInstallationStore
from slack_sdk.oauth.state_store.async_state_store import AsyncOAuthStateStore

from adapters.slack.events import PLATFORM
from adapters.slack.web import WrongKeyError
from bot.config import Allowed
from bot.store.adapter_records import AdapterRecords
from bot.store.database import StoreError
from bot.store.erasure import Group
from bot.store.store import Store

log = logging.getLogger(__name__)

INSTALLATION, OAUTH_STATE = "installation", "oauth_state"
CACHE_SECONDS = 60
"""How long it may take to notice what another process has installed or deleted."""
CACHE_SIZE = 10_000


class Installations(AsyncInstallationStore):
    """Each workspace's bot token, encrypted. Nothing is kept about whoever installed it."""

    def __init__(self, store: Store, secret: str, allowed: Allowed) -> None:
        self._erasure, self._allowed = store.erasure, allowed
        key = HKDF(SHA256(), 32, salt=None, info=b"tutorbot slack tokens").derive(secret.encode())
        self._records, self._cipher = store.adapter_records, Fernet(urlsafe_b64encode(key))
        self._tokens = TTLCache[str, str](CACHE_SIZE, CACHE_SECONDS)

    async def async_save(self, installation: Installation) -> None:
        team, token = installation.team_id, installation.bot_token
        if not team or not token or installation.bot_refresh_token:
            raise BoltError("install to one workspace, with token rotation off")
        if not self._allowed.has_workspace(team):
            raise BoltError(f"this tutor is not open to workspace {team}; ask whoever runs it")
        encrypted = self._cipher.encrypt(token.encode()).decode()
        try:
            await self._erasure.mark_reinstalled(Group(PLATFORM, team))
            await self._records.put(PLATFORM, INSTALLATION, team, encrypted)
        except StoreError as error:
            raise BoltError(str(error)) from error
        self._tokens[team] = token

    async def get_token(self, team: str) -> str | None:
        if not self._allowed.has_workspace(team):
            return None
        if token := self._tokens.get(team):
            return token
        if (encrypted := await self._records.get(PLATFORM, INSTALLATION, team)) is None:
            return None
        try:
            token = self._tokens[team] = self._cipher.decrypt(encrypted).decode()
        except InvalidToken:
            raise WrongKeyError(
                f"the token of workspace {team} cannot be decrypted; set SLACK_STORAGE_KEY to "
                "the key or client secret that was in use when it was installed"
            ) from None
        return token

    async def uninstall(self, team: str, at: float) -> None:
        """Delete an installation unless it is newer than `at`: the event can be minutes late."""
        if encrypted := await self._records.get(PLATFORM, INSTALLATION, team):
            try:
                if self._cipher.extract_timestamp(encrypted) > at:
                    return
            except InvalidToken:
                log.info("Deleting an installation that was stored under another key")
            await self._erasure.mark_uninstalled(Group(PLATFORM, team), datetime.now(UTC))
            await self._records.take(PLATFORM, INSTALLATION, team)
        self._tokens.pop(team, None)


class OAuthStates(AsyncOAuthStateStore):
    """Single-use OAuth `state` values, which tie a callback to the install that began it."""

    def __init__(self, records: AdapterRecords) -> None:
        self._records = records

    async def async_issue(self, *_: object, **__: object) -> str:
        state, lifetime = secrets.token_urlsafe(), OAuthStateUtils.default_expiration_seconds
        await self._records.put(PLATFORM, OAUTH_STATE, state, "issued", lifetime)
        return state

    async def async_consume(self, state: str) -> bool:
        return await self._records.take(PLATFORM, OAUTH_STATE, state) is not None
