"""The column that holds an embedding: pgvector's type on PostgreSQL, and bytes on SQLite."""

from array import array
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Dialect, LargeBinary, TypeDecorator
from sqlalchemy.types import TypeEngine

DIMENSIONS = 384


class Embedding(TypeDecorator[Sequence[float]]):
    """A float32 vector on both backends, so that moving a database changes no value."""

    impl = LargeBinary
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        if dialect.name == "sqlite":
            return LargeBinary()
        from pgvector.sqlalchemy import VECTOR  # Slow to import, and most never need it.

        column: TypeEngine[Any] = VECTOR(DIMENSIONS)
        return column

    def process_bind_param(self, value: Sequence[float] | None, dialect: Dialect) -> Any:
        if value is None:
            return None
        return array("f", value).tobytes() if dialect.name == "sqlite" else list(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Sequence[float] | None:
        return None if value is None else array("f", value)
