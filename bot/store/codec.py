"""Converts dataclasses to and from their stored JSON."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    """Encodes and decodes one type. A new field needs a default, so that old rows still load."""

    def __init__(self, type_: Any) -> None:
        self._type = type_

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._type)

    def dump(self, value: T) -> str:
        return self._adapter.dump_json(value, by_alias=True).decode()

    def load(self, text: str) -> T:
        return self._adapter.validate_json(text)
