"""`/courses`: what is on a learner's shelf, and looking after what is theirs."""

import asyncio
from dataclasses import replace

from bot.activities import asking, choosing, menu
from bot.activities.own import cards
from bot.activities.own.finding import named_in, owned
from bot.activities.sending import send_file
from bot.activities.turn import Handlers, StaleError, Turn
from bot.authoring.importers.names import slug, title
from bot.authoring.revising import retitled
from bot.chat.commands import command_button
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, counted, plain_words
from bot.reports.progress import bar
from bot.store.library import Edition

MAX_TOPICS = 12
MAX_PACE = 1000
_VERBS = {"delete": "remove", "new": "pace"}


def remove(turn: Turn, edition: Edition) -> None:
    for asked in [each for each in turn.state.questions if each.course == edition.id]:
        asking.withdraw(turn, asked)
    turn.state.leave(edition.id)
    turn.changes.courses.removed.append(edition.id)
    if turn.learner.course == edition.id:
        turn.learner = replace(turn.learner, course=None)
    turn.tell(f"{edition.course.title} has been removed.", command_button("My courses", "courses"))


async def _courses(turn: Turn, action: StoredAction) -> None:
    word, _, rest = action.value.strip().partition(" ")
    verb = _VERBS.get(word.casefold(), word.casefold())
    if verb == "pace":
        await _pace(turn, StoredAction("courses.pace", value=rest))
    elif verb == "add":
        await cards.add_typed(turn, rest)
    elif verb in ("rename", "share", "unshare", "remove", "export", "cards"):
        edition, rest = await named_in(turn, rest)
        name = "courses.share" if verb == "unshare" else f"courses.{verb}"
        await ACTIONS[name](turn, StoredAction(name, edition.id, rest))
    elif word and (choice := choosing.meant((await turn.shelf()).values(), action.value, None)):
        await _page(turn, choice[0])
    else:
        unknown = f"I have no course called “{clip(action.value, 60)}”. " if word else ""
        await menu.list_courses(turn, f"{unknown}Here's what I can teach.", to="courses")


async def _page(turn: Turn, edition: Edition) -> None:
    course, grasp = edition.course, turn.grasp(edition.id)
    topics = course.concepts[:MAX_TOPICS] if len(course.concepts) > 1 else ()
    lines = [
        f"{bar(grasp.mastery(c.id, turn.now) if c.id in grasp.skills else 0)} {c.title}"
        for c in topics
    ]
    if more := len(course.concepts[MAX_TOPICS:]):
        lines.append(f"…and {more:,} more. {turn.spell('learn')} takes any topic's name.")
    buttons = [command_button("Study", "learn", edition.id, Role.CONTINUE)]
    buttons += [command_button(c.title, "learn", f"{edition.id} {c.id}") for c in topics]
    if course.deck:
        met = await turn.store.records.items_met(turn.learner.id, edition.id)
        size, new = counted(len(course.items), "card"), len(course.items.keys() - met)
        lines.insert(0, f"{size}, {new:,} still new, at {turn.learner.pace.daily} a day.")
        buttons.append(Button("Change pace", Role.FORM, StoredAction("courses.pace")))
    if edition.id in await turn.store.library.owned(turn.learner.id):
        groups = len(await turn.store.library.shared_with(edition.id))
        lines.append(f"Shared with {counted(groups, 'group')}." if groups else "🔒 Private.")
        buttons += [
            Button(label, role, StoredAction(name, edition.id))
            for label, role, name in (
                ("Cards" if course.deck else "Questions", Role.MENU, "courses.cards"),
                ("Add a card", Role.FORM, "cards.add"),
                ("Rename", Role.FORM, "courses.rename"),
                ("Share", Role.MENU, "courses.share"),
                ("Export", Role.MENU, "courses.export"),
                ("Remove", Role.MENU, "courses.remove"),
            )
        ]
    elif course.deck:
        buttons.append(
            Button("Suspended cards", Role.MENU, StoredAction("courses.cards", edition.id))
        )
    text = "\n".join(lines) or course.description or course.concepts[0].title
    turn.say(Block(Kind.NOTICE, text, title=f"📚 {course.title}", buttons=tuple(buttons)))


async def _pace(turn: Turn, action: StoredAction) -> None:
    question = f"How many new cards a day from each deck? It's {turn.learner.pace.daily} now."
    if not (text := action.value or turn.typed(action, question)):
        return
    numbers = [word for word in text.split() if word.isdecimal() and len(word) < 9]
    if len(numbers) != 1 or int(numbers[0]) > MAX_PACE:
        turn.tell(f"The pace is a whole number from 0 to {MAX_PACE:,}, so it hasn't changed.")
        return
    turn.learner = replace(turn.learner, pace=replace(turn.learner.pace, daily=int(numbers[0])))
    turn.tell(f"{counted(int(numbers[0]), 'new card')} a day from each deck, starting today.")


async def _rename(turn: Turn, action: StoredAction) -> None:
    edition = await owned(turn, action.ref)
    if not (
        text := action.value.removeprefix("to ") or turn.typed(action, "What shall I call it?")
    ):
        return
    others = [e.course for e in (await turn.shelf()).values() if e.id != edition.id]
    if not plain_words(text) or any(slug(text) in (c.name, slug(c.title)) for c in others):
        raise StaleError("That name is taken or has no letters, so nothing has changed.")
    # The name that its file gave it stays, so that the same file still updates it.
    await turn.publish(edition.id, retitled(edition.course, title(text)))
    turn.tell(f"It's now called {title(text)}.")


async def _share(turn: Turn, action: StoredAction) -> None:
    name = (await owned(turn, action.ref)).course.name
    turn.tell(
        f"In the group's channel, use:\n`{turn.spell('courses share')} {name}`\n\n"
        "Everyone there can then study it and play it in quizzes. They never see your progress. "
        f"`{turn.spell('courses unshare')} {name}` there takes it back."
    )


async def _export(turn: Turn, action: StoredAction) -> None:
    from bot.authoring.exporting import as_anki_text, as_yaml

    course, wanted = (await owned(turn, action.ref)).course, plain_words(action.value).split()
    forms = {
        "yaml": ("yaml", as_yaml, "The whole course, to edit and send back."),
        "anki": ("txt", as_anki_text, "For Anki, which reads it with File → Import."),
    }
    asked = [form for name, form in forms.items() if {name, form[0]} & set(wanted)]
    media = await turn.store.holdings.pictures([action.ref])
    for ending, write, text in asked or forms.values():
        content = (await asyncio.to_thread(write, course, media)).encode()
        send_file(turn, f"📤 {course.title}", text, f"{course.name}.{ending}", content)


async def _ask_to_remove(turn: Turn, action: StoredAction) -> None:
    edition = await owned(turn, action.ref)
    groups = len(await turn.store.library.shared_with(edition.id))
    shared = f" {counted(groups, 'group')} will lose it too." if groups else ""
    turn.tell(
        f"Remove {edition.course.title} and its pictures?{shared} Your record stays.",
        Button(
            "Remove it",
            Role.CONFIRM,
            StoredAction("courses.remove_now", edition.id, edition.version),
        ),
        command_button("Keep it", "courses", edition.id, Role.CANCEL),
    )


async def _remove(turn: Turn, action: StoredAction) -> None:
    if (edition := await owned(turn, action.ref)).version != action.value:
        raise StaleError("That course has changed since I asked, so I've kept it.")
    turn.redraw()
    remove(turn, edition)


async def _cards(turn: Turn, action: StoredAction) -> None:
    await cards.page(turn, StoredAction("cards.page", action.ref, f"0 {action.value}"))


ACTIONS: Handlers = {
    "courses": _courses,
    "courses.pace": _pace,
    "courses.rename": _rename,
    "courses.share": _share,
    "courses.export": _export,
    "courses.remove": _ask_to_remove,
    "courses.remove_now": _remove,
    "courses.cards": _cards,
}
