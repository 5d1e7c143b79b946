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
_NEW_CLASS = re.compile(
    r"(?i)\b(?:start|create|make|set ?up) (?:a |another |a second |my )(?:new |own )?class"
    r"(?:\W*$| for | please)"
)
_NEW_WORK = re.compile(
    r"(?i)\b(?:set(?: up)?|assign|give|create|add|make)\b (?:them )?(?:an? |another |some )?"
    r"(?:new |more )?(?:assignments?|homework|work|something)\W*$"
)


def asks_for_new_class(text: str) -> bool:
    return bool(_NEW_CLASS.search(text))


def asks_to_assign_unnamed_work(text: str) -> bool:
    """Tell whether a sentence is like "set my class some homework", and says no more."""
    return bool(_NEW_WORK.search(" ".join(_FOR_ALL.sub("", text).split())))


def read_class_question(text: str) -> ClassQuestion | None:
    return next((q for q in ClassQuestion if re.search(rf"(?i)\b(?:{q.value})\b", text)), None)


def read_order_to_assign(text: str) -> str:
    """Turn "assign joins to my class by Friday" into what would follow `/assign`, if anything."""
    found = _ORDER.fullmatch(text.strip())
    return without_filler(found[1]) if found else ""


def without_filler(request: str) -> str:
    return " ".join(_FILLER.sub("", _FOR_ALL.sub("", request)).split())
