"""Migrates the database at start-up. Revisions are numbered files in `versions/`."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError

from bot.store.database import StoreError

FOLDER = Path(__file__).parent


def upgrade(connection: Connection) -> None:
    """Apply the migrations that are missing, inside the caller's transaction."""
    known = sorted(file.name[:4] for file in FOLDER.glob("versions/[0-9]*.py"))
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if current == known[-1]:
            return
        if current not in known:
            raise StoreError("the database was written by a newer tutorbot; upgrade this one")

    if connection.dialect.name == "postgresql":
        _add_pgvector(connection)

    from alembic import command, config  # Slow to import, and most starts have nothing to apply.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(settings, "head")


def _add_pgvector(connection: Connection) -> None:
    try:
        connection.execute(text("CREATE EXTENSION IF NOT EXISTS vector"))
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise StoreError(
            f"the database needs pgvector ({cause}); install it on the server, "
            "then as a superuser run CREATE EXTENSION vector in this database"
        ) from None
