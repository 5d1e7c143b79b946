"""Which of a learner's own courses is meant. A change is never made on a guess."""

from collections.abc import Iterable

from bot.activities.turn import StaleError, Turn, label_key
from bot.store.library import Edition, GoneError

MAX_WORDS = 40


def leading(editions: Iterable[Edition], text: str) -> tuple[Edition | None, str]:
    """Find the course whose name or title some text starts with, and return the rest."""
    names = {label_key(name): e for e in editions for name in (e.course.name, e.course.title)}
    for count in range(min(len(text.split()), MAX_WORDS), 0, -1):
        words = text.split(maxsplit=count)
        if label_key(words[count - 1]) and (found := names.get(label_key("".join(words[:count])))):
            return found, "".join(words[count:])
    return None, text


async def named_in(turn: Turn, text: str) -> tuple[Edition, str]:
    mine = list((await turn.store.library.owned(turn.learner.id)).values())
    edition, rest = leading([*(await turn.shelf()).values(), *mine], text)
    if edition or (not text and len(mine) == 1):
        return edition or mine[0], rest
    names = ", ".join(each.course.title for each in mine)
    raise StaleError(
        f"Which course? Yours are: {names}." if mine else "You have no courses of your own yet."
    )


async def on_shelf(turn: Turn, course: str) -> Edition:
    if edition := (await turn.shelf()).get(course):
        return edition
    raise GoneError(course)


async def owned(turn: Turn, course: str) -> Edition:
    edition = await on_shelf(turn, course)
    if course not in await turn.store.library.owned(turn.learner.id):
        raise StaleError(f"Only its owner can do that with {edition.course.title}.")
    return edition
