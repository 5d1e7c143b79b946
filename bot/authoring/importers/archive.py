"""Reads a zip file in memory, within the size limits."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.authoring.importers import limits
from bot.authoring.importers.deck import UnreadableError

DAMAGED = "The file is damaged or incomplete; export it again."

_CHUNK = 1 << 20
_FAULTS = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)


class Archive:
    """A zip file. Nothing is extracted to disk, so path traversal is impossible."""

    def __init__(self, content: bytes) -> None:
        limits.check(content.count(b"PK\x01\x02"), limits.ARCHIVE_MEMBERS, "files in a package")
        try:
            self._zip = ZipFile(BytesIO(content))
        except _FAULTS:
            raise UnreadableError(DAMAGED) from None
        self.sizes = {member.filename: member.file_size for member in self._zip.infolist()}
        self._unpacked = 0
        for member in self._zip.infolist():
            if member.flag_bits & 1:
                raise UnreadableError("The file is password-protected; save it without a password.")
            # Only these can be unpacked a little at a time.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise UnreadableError("The file is packed in an unusual way; export it again.")

    def read(self, name: str, *, zstd: bool = False, max_bytes: int | None = None) -> bytearray:
        """Unpack a member, stopping soon after `max_bytes` bytes."""
        from zstandard import ZstdDecompressor, ZstdError

        if max_bytes is None:
            self._check(self._unpacked + self.sizes[name])
        content = bytearray()
        try:
            with self._zip.open(name) as member:
                stream = ZstdDecompressor().stream_reader(member) if zstd else member
                while (max_bytes is None or len(content) <= max_bytes) and (
                    part := stream.read(_CHUNK)
                ):
                    self._unpacked += len(part)
                    self._check(self._unpacked)
                    content += part
        except (*_FAULTS, ZstdError):
            raise UnreadableError(DAMAGED) from None
        return content

    @staticmethod
    def _check(size: int) -> None:
        limits.check_size(size, limits.UNPACKED_BYTES, "once unpacked")
