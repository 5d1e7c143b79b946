"""Finding whom a name, part of one, or a mention stands for."""

from collections.abc import Sequence
from typing import TypeVar

from bot.chat.text import label_key, plain_words
from bot.learner.class_records import ClassMember
from bot.learner.quiz_records import Member

Person = TypeVar("Person", ClassMember, Member)


def people_called(people: Sequence[Person], text: str) -> list[Person]:
    """Return those who fit best: by their platform's id, or their whole name, or words of it."""
    if not (key := label_key(text)):
        return []
    words = set(plain_words(text).split())
    return (
        [each for each in people if key == label_key(each.address.user or "")]
        or [each for each in people if key == label_key(each.name)]
        or [each for each in people if words <= set(plain_words(each.name).split())]
    )
