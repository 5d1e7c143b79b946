"""A key-value store for adapters' own data, such as a workspace's installation."""

import time

from sqlalchemy import delete, select
from sqlalchemy.dialects.sqlite import insert

from bot.store.database import Database
from bot.store.schema import adapter_records as records
from bot.store.upserts import upsert


class AdapterRecords:
    """Text by platform, kind and key. Erasure does not reach it, so store no learner's data."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(
        self, platform: str, kind: str, key: str, body: str, lifetime: float | None = None
    ) -> None:
        """Store a record, for `lifetime` seconds if that is given."""
        now = time.time()
        expires = None if lifetime is None else now + lifetime
        row = {"platform": platform, "kind": kind, "key": key, "body": body, "expires": expires}
        async with self._database.transaction(urgent=True) as connection:
            await connection.execute(delete(records).where(records.c.expires <= now))
            await connection.run_sync(upsert, records, [row])

    async def put_if_absent(self, platform: str, kind: str, key: str, body: str) -> str:
        """Store a lasting record unless there is one, and return whichever is then stored."""
        row = {"platform": platform, "kind": kind, "key": key, "body": body}
        await self._database.write(insert(records).on_conflict_do_nothing(), row)
        return await self.get(platform, kind, key) or body

    async def get(self, platform: str, kind: str, key: str) -> str | None:
        query = select(records.c.body, records.c.expires)
        rows = await self._database.rows(query.filter_by(platform=platform, kind=kind, key=key))
        return next((body for body, expires in rows if _unexpired(expires)), None)

    async def of_kind(self, platform: str, kind: str) -> dict[str, str]:
        query = select(records.c.key, records.c.body, records.c.expires)
        rows = await self._database.rows(query.filter_by(platform=platform, kind=kind))
        return {key: body for key, body, expires in rows if _unexpired(expires)}

    async def take(self, platform: str, kind: str, key: str) -> str | None:
        """Delete a record and return it. Of several callers, only one gets it."""
        deletion = delete(records).filter_by(platform=platform, kind=kind, key=key)
        async with self._database.transaction() as connection:
            rows = (
                await connection.execute(deletion.returning(records.c.body, records.c.expires))
            ).all()
        return next((body for body, expires in rows if _unexpired(expires)), None)


def _unexpired(expires: float | None) -> bool:
    return expires is None or time.time() < expires
