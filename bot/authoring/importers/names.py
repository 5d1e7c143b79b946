"""Names and ids that stay the same when a file is read again."""

import re
import unicodedata
from hashlib import sha256

from bot.chat.text import clip


def fingerprint(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def slug(name: str) -> str:
    """Reduce any name to a plain one, such that names in other scripts stay apart."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    plain = re.sub(r"[^a-z0-9_]+", "-", letters).strip("-_")
    if len(plain) <= 50 and not any(each.isalnum() and not each.isascii() for each in letters):
        return plain or "cards"
    return f"{plain[:43].rstrip('-') or 'cards'}-{fingerprint(letters)[:6]}"


def clean_title(name: str) -> str:
    """Keep a name's spelling, on one line of printable characters."""
    return clip("".join(each if each.isprintable() else " " for each in name), 200)
