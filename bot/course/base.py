"""The base class and string types of the course schema."""

from functools import cached_property
from hashlib import sha256
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints

Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60)]
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$", max_length=30)]
Line = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Prose = Annotated[str, StringConstraints(min_length=1, max_length=6000)]
Formula = str


class Part(BaseModel):
    """Base class of the course models: immutable, and rejects unknown fields."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        populate_by_name=True,
        allow_inf_nan=False,
    )

    @cached_property
    def version(self) -> str:
        """A hash of the content."""
        return sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]


P = TypeVar("P", bound=Part)


def validated_copy(part: P, **fields: object) -> P:
    """Return a validated copy. `model_copy` skips validation and keeps cached properties."""
    kept = {name: getattr(part, name) for name in part.model_fields_set}
    return type(part)(**kept | fields)
