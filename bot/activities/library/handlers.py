"""`/courses`: the courses on offer, and looking after one's own."""

from collections.abc import Callable, Collection, Mapping

from bot.actions import library as actions
from bot.actions.base import Action
from bot.activities.library import screens
from bot.activities.questions import lifecycle
from bot.chat.text import plain_words, split_first_word
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.screens import course_list, download, no_cards_yet
from bot.conversation.turn import Turn
from bot.services import catalog, reviews
from bot.services.unit_of_work import UnitOfWork
from bot.store.library import Edition
from bot.understanding.arguments import read_cards
from bot.understanding.subjects import split_course_name

MAX_PACE = 1000
_VERBS: Mapping[str, Callable[[str, str], Action]] = {
    "rename": lambda course, rest: actions.RenameCourse(course, text=rest.removeprefix("to ")),
    "share": lambda course, _: actions.ExplainSharing(course),
    "unshare": lambda course, _: actions.ExplainSharing(course),
    "remove": lambda course, _: actions.AskToRemoveCourse(course),
    "delete": lambda course, _: actions.AskToRemoveCourse(course),
    "export": actions.ExportCourse,
    "cards": lambda course, rest: actions.ListCards(course, search=rest),
}
"""What follows `/courses` before a course's name, and the action for that course and the rest."""

router = Router()


@router.on(actions.Courses)
async def courses(action: actions.Courses, turn: Turn) -> Outcome:
    verb, rest = split_first_word(action.request.strip())
    work = turn.work
    if verb in ("pace", "new"):
        return actions.SetPace(text=rest)
    if verb == "add":
        return await _add_cards(turn, rest)
    if verb in _VERBS:
        return _VERBS[verb](*await _named_course(work, rest))
    if verb and (subject := await catalog.find(work, action.request, prefer_latest=False)):
        details = await catalog.details(work, subject.edition)
        turn.reply(
            screens.course_page(details, reviews.new_a_day(work, subject.edition.id), turn.slash)
        )
    else:
        lead = screens.catalogue_lead(action.request)
        turn.reply(course_list(lead, await catalog.listed(work), actions.Courses))
    return None


@router.on(actions.SetPace)
async def set_pace(action: actions.SetPace, turn: Turn) -> None:
    numbers = [int(word) for word in action.text.split() if word.isdecimal() and len(word) < 9]
    if not action.text:
        turn.ask(action, screens.ask_for_pace(turn.work.learner.pace))
    elif len(numbers) != 1 or numbers[0] > MAX_PACE:
        turn.reply(screens.bad_pace(MAX_PACE))
    else:
        reviews.set_pace(turn.work, numbers[0])
        turn.reply(screens.new_pace(numbers[0]))


@router.on(actions.RenameCourse)
async def rename(action: actions.RenameCourse, turn: Turn) -> None:
    await catalog.get_owned(turn.work, action.course)
    if not action.text:
        turn.ask(action, screens.WHAT_TITLE)
        return
    try:
        edition = await catalog.rename(turn.work, action.course, action.text)
    except catalog.NameTakenError:
        raise RefusedError(screens.NAME_TAKEN) from None
    turn.reply(screens.renamed(edition.course))


@router.on(actions.ExplainSharing)
async def explain_sharing(action: actions.ExplainSharing, turn: Turn) -> None:
    edition = await catalog.get_owned(turn.work, action.course)
    turn.reply(screens.how_to_share(edition.course, turn.slash))


@router.on(actions.ExportCourse)
async def export(action: actions.ExportCourse, turn: Turn) -> None:
    edition = await catalog.get_owned(turn.work, action.course)
    words, course = set(plain_words(action.formats).split()), edition.course
    named = [name for name, suffix in catalog.EXPORT_SUFFIXES.items() if {name, suffix} & words]
    if not course.items and named == ["anki"]:
        raise RefusedError(no_cards_yet(course))
    for name in (named or catalog.EXPORT_SUFFIXES) if course.items else ["yaml"]:
        filename, content = await catalog.export(turn.work, edition, name)
        title, text = screens.export_title(course), screens.EXPORTS[name]
        for block in download(title, text, filename, content, turn.work.platform):
            turn.reply(block)


@router.on(actions.AskToRemoveCourse)
async def ask_to_remove(action: actions.AskToRemoveCourse, turn: Turn) -> None:
    edition = await catalog.get_owned(turn.work, action.course)
    turn.reply(screens.confirm_removal(edition, await catalog.count_groups(turn.work, edition.id)))


@router.on(actions.RemoveCourse)
async def remove(action: actions.RemoveCourse, turn: Turn) -> None:
    if (edition := await catalog.get_owned(turn.work, action.course)).version != action.version:
        raise RefusedError(screens.CHANGED_SINCE)
    turn.redraw()
    for asked in [each for each in turn.state.questions if each.course == edition.id]:
        lifecycle.withdraw(turn, asked)
    turn.state.drop_course(edition.id)
    catalog.remove(turn.work, edition.id)
    turn.reply(screens.removed(edition.course))


async def _add_cards(turn: Turn, text: str) -> Outcome:
    """Add the cards in some text to the course that it starts by naming, or else to "My cards"."""
    work, owned = turn.work, await catalog.owned(turn.work)
    edition, rest = _course_before_cards((await work.editions()).values(), text)
    own, own_rest = _course_before_cards(owned.values(), text)
    if own and len(own_rest) <= len(rest):
        edition, rest = own, own_rest
    course, cards = edition.id if edition else "", read_cards(rest)
    if not cards:
        return actions.AddCard(course, text=rest)
    if edition and course not in owned:
        turn.reply(screens.not_your_course(edition.course, cards, read_cards(text)))
    else:
        added_to, _ = await catalog.add_cards(work, course, cards)
        turn.reply(screens.cards_added(added_to, cards))
    return None


def _course_before_cards(editions: Collection[Edition], text: str) -> tuple[Edition | None, str]:
    """Split a course's name from the cards after it, unless that name is the whole question."""
    edition, rest = split_course_name(editions, text)
    rest = rest.lstrip(": \n")
    return (None, text) if not read_cards(rest) and read_cards(text) else (edition, rest)


async def _named_course(work: UnitOfWork, text: str) -> tuple[str, str]:
    """Return the id of the course that some text starts by naming, and the rest of the text."""
    owned = list((await catalog.owned(work)).values())
    edition, rest = split_course_name(owned, text)
    if edition is None:
        edition, rest = split_course_name((await work.editions()).values(), text)
    if edition or (not text and len(owned) == 1):
        return (edition or owned[0]).id, rest
    raise RefusedError(screens.which_course(owned))
