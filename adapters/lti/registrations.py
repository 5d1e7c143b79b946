"""The platforms that may launch the tutor, and the operator's invitations to register one."""

import secrets
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256

from adapters.lti.urls import checked_url
from bot.services.unit_of_work import derived_id
from bot.store.adapter_records import AdapterRecords
from bot.store.codec import Codec
from bot.store.resource_links import PLATFORM

INVITATION_LIFETIME = timedelta(days=7)
_REGISTRATION, _INVITATION = "registration", "invitation"


@dataclass(frozen=True)
class Registration:
    """A platform. Schools can share an issuer, so the client id is part of its identity."""

    issuer: str
    client_id: str
    deployments: tuple[str, ...]
    auth_url: str
    token_url: str
    jwks_url: str

    @property
    def id(self) -> str:
        """The same after it is removed and added again, so that its classes come back."""
        return derived_id(self.issuer, self.client_id)


_CODEC = Codec[Registration](Registration)


class Registrations:
    """Stores registrations and invitations."""

    def __init__(self, records: AdapterRecords) -> None:
        self._records = records

    async def all(self) -> list[Registration]:
        stored = await self._records.of_kind(PLATFORM, _REGISTRATION)
        return sorted(map(_CODEC.load, stored.values()), key=lambda r: (r.issuer, r.client_id))

    async def get(self, key: str) -> Registration | None:
        body = await self._records.get(PLATFORM, _REGISTRATION, key)
        return _CODEC.load(body) if body else None

    async def add(self, new: Registration) -> Registration:
        """Store a registration, or raise `LtiError`. A known one keeps its other deployments."""
        for url in (new.issuer, new.auth_url, new.token_url, new.jwks_url):
            checked_url(url)
        old = await self.get(new.id)
        deployments = (*(old.deployments if old else ()), *new.deployments)
        new = replace(new, deployments=tuple(dict.fromkeys(deployments)))
        await self._records.put(PLATFORM, _REGISTRATION, new.id, _CODEC.dump(new))
        return new

    async def remove(self, key: str) -> bool:
        return await self._records.take(PLATFORM, _REGISTRATION, key) is not None

    async def invite(self) -> str:
        invitation, seconds = secrets.token_hex(24), INVITATION_LIFETIME.total_seconds()
        await self._records.put(PLATFORM, _INVITATION, _hashed(invitation), "", seconds)
        return invitation

    async def is_invited(self, invitation: str) -> bool:
        return await self._records.get(PLATFORM, _INVITATION, _hashed(invitation)) is not None

    async def spend(self, invitation: str) -> bool:
        """Use up an invitation. Of several callers, only one is told that it was there."""
        return await self._records.take(PLATFORM, _INVITATION, _hashed(invitation)) is not None


def _hashed(invitation: str) -> str:
    return sha256(invitation.encode(errors="replace")).hexdigest()
