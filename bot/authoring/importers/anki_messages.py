"""Reads fields from the protobuf messages in Anki's newest packages, without a schema."""

from google.protobuf.empty_pb2 import Empty
from google.protobuf.message import DecodeError
from google.protobuf.unknown_fields import UnknownFieldSet

from bot.authoring.importers.archive import DAMAGED
from bot.authoring.importers.deck import UnreadableError


def protobuf_fields(message: bytes, number: int) -> list[bytes]:
    """Return every string or nested message that has this field number."""
    try:
        found = UnknownFieldSet(Empty.FromString(message))
    except DecodeError:
        raise UnreadableError(DAMAGED) from None
    return [f.data for f in found if f.field_number == number and isinstance(f.data, bytes)]


def protobuf_text(message: bytes, number: int) -> str:
    return b"".join(protobuf_fields(message, number)[-1:]).decode(errors="replace")
