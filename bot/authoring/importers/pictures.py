"""Checking that a picture is one that a chat can show."""

import warnings
from io import BytesIO

from bot.authoring.importers import limits

_SHOWN = ("PNG", "JPEG", "GIF", "WEBP")


class PictureError(Exception):
    """Why a picture cannot be used, worded to follow its name."""


def checked(content: bytes) -> bytes:
    """Return a PNG, JPEG, GIF or WebP picture, judged by its bytes and never by its name."""
    from PIL import Image

    if len(content) > limits.PICTURE_BYTES:
        raise PictureError(f"is over {limits.PICTURE_BYTES // limits.MB} MB")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of sizes, which are checked below, and of odd tags.
            with Image.open(BytesIO(content), formats=_SHOWN) as image:
                pixels = image.width * image.height
                image.verify()
    except (OSError, SyntaxError, ValueError, IndexError, Image.DecompressionBombError):
        raise PictureError("is not a whole PNG, JPEG, GIF or WebP file") from None
    if pixels > limits.PICTURE_PIXELS:
        raise PictureError(f"is over {limits.PICTURE_PIXELS // limits.MB} megapixels")
    return content
