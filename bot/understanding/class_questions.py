"""Which part of a class a teacher's sentence is about, once it is known to be about a class."""

import re
from enum import Enum


class ClassQuestion(Enum):
    """What a teacher asks about, and the words that say so. The first that fits is taken."""

    GRADEBOOK = r"grade ?book|grades|marks|scores|results|csv|spreadsheet"
    MISTAKES = r"wrong|mistakes?|misconceptions?|struggl\w+|stuck|weak\w*|confus\w+"
    PEOPLE = r"joined|signed up|enroll?ed|roster|who(?:'s| is) in"
    PROGRESS = r"doing|getting on|done|finished|passed|started|behind|late|homework|assignments?"


_ORDER = re.compile(r"(?is)(?:(?:please|(?:can|could) you) )*(?:assign|set) (?!up\b)(.+?)[.?!]*")
_FOR_ALL = re.compile(r"(?i)\b(?:(?:to|for) )?(?:my|the|our) (?:whole )?(?:class|students|team)\b")
_FILLER = re.compile(
    r"(?i)\b(?:as homework|the|lesson|topic|deck)\b(?! \d)|^an? (?:assignment|homework)\b(?: on)?"
)


def read_class_question(text: str) -> ClassQuestion | None:
    return next((q for q in ClassQuestion if re.search(rf"(?i)\b(?:{q.value})\b", text)), None)


def read_order_to_assign(text: str) -> str:
    """Turn "assign joins to my class by Friday" into what would follow `/assign`, if anything."""
    found = _ORDER.fullmatch(text.strip())
    return " ".join(_FILLER.sub("", _FOR_ALL.sub("", found[1])).split()) if found else ""
