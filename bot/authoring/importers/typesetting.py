"""Renders formulas as PNG pictures."""

import warnings
from collections.abc import Sequence
from copy import deepcopy
from io import BytesIO
from xml.etree.ElementTree import Element

from PIL import Image
from resvg_py import svg_to_bytes

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # It finds its font in an outdated way.
    from ziamath.zmath import Math

_SIZE = 36
_MARGIN = 24
_MAX_SIDE = 4000
_MIN_WIDTH = 480
_ACCENTS = {"^": "\u0302", "~": "\u0303"}


def typeset(formula: Element) -> bytes | None:
    """Render MathML as PNG. Return None if that fails or the picture is too large."""
    tree = deepcopy(formula)
    tree.attrib.pop("xmlns", None)  # The library knows its tags only without a namespace.
    for over in tree.iter("mover"):
        over[-1].text = _ACCENTS.get(over[-1].text or "", over[-1].text)
    for table in tree.iter("mtable"):
        table.set("columnspacing", "0.3em" if table.get("columnspacing") else "0.8em")
    try:
        drawing = Math(tree, size=_SIZE)
        if not all(0 < side <= _MAX_SIDE for side in drawing.getsize()):
            return None
        return bytes(svg_to_bytes(svg_string=drawing.svg(), skip_system_fonts=True))
    except Exception:  # ziamath can raise any exception on malformed MathML.
        return None


def stack_vertically(pictures: Sequence[bytes]) -> bytes:
    """Put pictures one above another on white, which also shows in a dark theme."""
    images = [Image.open(BytesIO(picture)).convert("RGBA") for picture in pictures]
    width = max(_MIN_WIDTH, *(image.width + 2 * _MARGIN for image in images))
    sheet = Image.new("L", (width, sum(i.height + _MARGIN for i in images) + _MARGIN), "white")
    top = _MARGIN
    for image in images:
        sheet.paste(image, (_MARGIN, top), image)
        top += image.height + _MARGIN
    out = BytesIO()
    sheet.save(out, "PNG")
    return out.getvalue()
