"""Which of a learner's own courses is meant. A change is never made on a guess."""

from collections import Counter
from collections.abc import Collection

from bot.activities.turn import StaleError, Turn
from bot.chat.text import label_key
from bot.store.library import Edition, GoneError

MAX_WORDS = 40
_COMMON = {"a", "the", "my", "how", "what", "who", "why"}


def leading(editions: Collection[Edition], text: str) -> tuple[Edition | None, str]:
    """Find the course that some text starts by naming, and return the rest of the text."""
    titles = {each.course.title.casefold(): each for each in editions}
    firsts = {each.id: label_key(each.course.title.split()[0]) for each in editions}
    alone = {word for word, count in Counter(firsts.values()).items() if count == 1} - _COMMON
    names = {firsts[each.id]: each for each in editions if firsts[each.id] in alone}
    names |= {label_key(name): e for e in editions for name in (e.course.name, e.course.title)}
    for count in range(min(len(text.split()), MAX_WORDS), 0, -1):
        words = text.split(maxsplit=count)
        start = " ".join(words[:count]).casefold()
        loosely = names.get(label_key(start)) if label_key(words[count - 1]) else None
        if found := titles.get(start) or loosely:
            return found, "".join(words[count:])
    return None, text


async def named_in(turn: Turn, text: str) -> tuple[Edition, str]:
    mine = list((await turn.store.library.owned(turn.learner.id)).values())
    edition, rest = leading(mine, text)
    if edition is None:
        edition, rest = leading((await turn.shelf()).values(), text)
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
        raise StaleError(f"Only its owner can do that, and {edition.course.title} isn't yours.")
    return edition
