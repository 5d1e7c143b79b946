"""The tool's signing keys, which are kept in the database so that every worker has the same."""

import asyncio
import json
import secrets
import time
from datetime import timedelta
from functools import lru_cache
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from bot.services.unit_of_work import derived_id
from bot.store.adapter_records import AdapterRecords
from bot.store.resource_links import PLATFORM

ALGORITHM = "RS256"
TOKEN_SECONDS = 300
OVERLAP = timedelta(days=7)
"""How long a replaced key's public half is still listed."""
_CURRENT, _RETIRED = (PLATFORM, "key", "current"), (PLATFORM, "retired key")


class ToolKeys:
    """Signs the tool's messages, and lists the public keys that check them."""

    def __init__(self, records: AdapterRecords) -> None:
        self._records = records

    async def sign(self, claims: dict[str, Any]) -> str:
        key, public = await asyncio.to_thread(_parsed, await self._current())
        now = int(time.time())
        claims = {"iat": now, "exp": now + TOKEN_SECONDS, "jti": secrets.token_hex(16), **claims}
        return jwt.encode(claims, key, ALGORITHM, {"kid": public["kid"]})

    async def public(self) -> list[dict[str, str]]:
        _, current = await asyncio.to_thread(_parsed, await self._current())
        retired = await self._records.of_kind(*_RETIRED)
        return [
            current,
            *(json.loads(body) for kid, body in retired.items() if kid != current["kid"]),
        ]

    async def rotate(self, *, revoke: bool) -> str:
        """Sign with a new key from now on, and return its id. `revoke` unlists the old at once."""
        old = await self.public()
        await self._records.put(
            *_RETIRED, old[0]["kid"], json.dumps(old[0]), OVERLAP.total_seconds()
        )
        await self._records.put(*_CURRENT, await asyncio.to_thread(_new_key))
        for each in old if revoke else ():
            await self._records.take(*_RETIRED, each["kid"])
        return (await self.public())[0]["kid"]

    async def _current(self) -> str:
        return await self._records.get(*_CURRENT) or await self._records.put_if_absent(
            *_CURRENT, await asyncio.to_thread(_new_key)
        )


def _new_key() -> str:
    key, plain = rsa.generate_private_key(65537, 2048), serialization.NoEncryption()
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, plain
    ).decode()


@lru_cache(maxsize=1)
def _parsed(pem: str) -> tuple[rsa.RSAPrivateKey, dict[str, str]]:
    """Return a key and its public JWK, with the `kid`, `alg` and `use` that Canvas insists on."""
    key = serialization.load_pem_private_key(pem.encode(), None)
    if not isinstance(key, rsa.RSAPrivateKey):
        raise TypeError("the stored LTI key is not an RSA key")
    numbers = RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
    public = {"kty": "RSA", "n": numbers["n"], "e": numbers["e"], "alg": ALGORITHM, "use": "sig"}
    return key, public | {"kid": derived_id(numbers["n"])}
