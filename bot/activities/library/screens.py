"""A course's page, its cards, and the report on an import."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.actions import library as actions
from bot.actions.lesson import Learn
from bot.actions.questions import AddMnemonic
from bot.actions.review import ShowDeckOptions
from bot.activities.library import notes_screens
from bot.authoring.importers.deck import AmbiguousError, Deck, Skipped
from bot.chat.events import LARGER_THAN
from bot.chat.messages import Block, File, Role
from bot.chat.text import clip, counted, paragraphs
from bot.conversation.screens import button, form, media, notice, onward
from bot.course.model import Course, Format, Item
from bot.course.question import quote_passage
from bot.learner.profile import NewCardQuota
from bot.reports.progress import bar
from bot.services.catalog import CourseDetails
from bot.services.importing import DeckImport
from bot.store.library import Edition
from bot.understanding.subjects import subject_key

MAX_TOPICS = 12
CARDS_A_PAGE = 8
SKIPPED_LISTED = 5
CARDS_PREVIEWED = 3
_ANSWERED_BY = {
    Format.CHOICE: "multiple choice",
    Format.MULTI: "with several right options",
    Format.RECALL: "self-rated",
    Format.FREE: "self-rated",
}

WHAT_TITLE = "What shall I call it?"
NAME_TAKEN = "That name is taken or has no letters, so nothing has changed."
CHANGED_SINCE = "That course has changed since I asked, so I've kept it."
IF_TOO_LARGE = (
    "For a larger deck, export it from Anki without media, or one sub-deck at a time. "
    "Or whoever runs me can load it for you with `tutorbot import`."
)
HOW_TO_ADD = "Send it as: question :: answer"
SIDES_UNCLEAR = f"I can't tell the question from the answer. {HOW_TO_ADD}"
HOW_TO_SPLIT = "Send two or more cards to take its place, one a line, as question :: answer."
WHICH_WORDS = "Which words shall I look for? Or say “suspended”."
WHAT_TEXT = "What should it say?"
FIXED_FOR_ALL = "Fixed. It is shared, so everyone's earlier answers to it are marked again."
FIXED = "Fixed. Its history is kept."
UNSUSPENDED = "It's back in your reviews."
CARD_GONE = "That card has left its course."
EXPORTS = {
    "yaml": "The whole course, to edit and send back.",
    "anki": "For Anki, which reads it with File → Import.",
}
FILES_IN_DM = "Send me files in our DM. They stay private there until you share them."
FILE_GONE = "That file has been dealt with, or has lapsed. Send it again if need be."
NOTHING_TO_UNDO = "That course has changed since, so I've left it as it is."
IMPORT_CANCELLED = "Nothing was imported, and I haven't kept the file."
NO_MODEL = (
    "Whoever runs me hasn't set one up. Your own notes or cards work without: send or paste them."
)
WRITING_NEEDS_MODEL = f"Writing a course needs a language model. {NO_MODEL}"
WHAT_TOPIC = "What should the course be about?"
WRITTEN = "✍️ Written by a model and checked by a second solve. It can still be wrong."


def catalogue_lead(unknown: str) -> str:
    lead = f"I have no course called “{clip(unknown, 60)}”. " if unknown.strip() else ""
    return f"{lead}Here's what I can teach."


def which_course(owned: Collection[Edition]) -> str:
    names = ", ".join(each.course.title for each in owned)
    return f"Which course? Yours are: {names}." if owned else "You have no courses of your own yet."


def course_page(details: CourseDetails, new_a_day: int, slash: str) -> Block:
    course, key = details.edition.course, details.edition.id
    topics = course.concepts[:MAX_TOPICS] if len(course.concepts) > 1 else ()
    levels = details.mastery
    lines = [f"{bar(levels[each.id])} {each.title}" for each in topics if each.id in levels]
    if waiting := [f"• {each.title}" for each in topics if each.id not in levels]:
        lines += [*([""] if lines else []), "Not started:", *waiting]
    if more := len(course.concepts[MAX_TOPICS:]):
        lines.append(f"…and {more:,} more. {slash}learn takes any topic's name.")
    buttons = [onward("Drafts" if course.drafts and not course.items else "Study", Learn(key))]
    buttons += [button(each.title, Learn(subject_key(key, each.id))) for each in topics]
    if course.passages:
        lines.insert(0, notes_screens.notes_size(course, own=details.groups is not None))
    if course.drafts and course.items and details.groups is not None:
        buttons.append(button("Drafts", actions.ShowDrafts(key)))
    if course.deck and course.items:
        size = counted(len(course.items), "card")
        lines.insert(0, f"{size}, {details.new_cards:,} still new, at {new_a_day} a day.")
        buttons.append(button("Options", ShowDeckOptions(key)))
    if (groups := details.groups) is not None:
        lines.append(f"Shared with {counted(groups, 'group')}." if groups else "🔒 Private.")
        if course.items:
            buttons.append(button("Cards" if course.deck else "Questions", actions.ListCards(key)))
        buttons += [
            form("Add a card", actions.AddCard(key)),
            form("Rename", actions.RenameCourse(key)),
            button("Share", actions.ExplainSharing(key)),
            button("Export", actions.ExportCourse(key)),
            button("Remove", actions.AskToRemoveCourse(key)),
        ]
    elif course.deck and course.items:
        buttons.append(button("Suspended cards", actions.ListCards(key)))
    text = "\n".join(lines) or course.description or course.concepts[0].title
    return notice(text, *buttons, title=f"📚 {course.title}")


def ask_for_pace(pace: NewCardQuota) -> str:
    return f"How many new cards a day from each deck? It's {pace.daily} now."


def bad_pace(most: int) -> str:
    return f"The pace is a whole number from 0 to {most:,}, so it hasn't changed."


def new_pace(daily: int) -> str:
    return f"{counted(daily, 'new card')} a day from each deck, starting today."


def renamed(course: Course) -> str:
    return f"It's now called {course.title}."


def how_to_share(course: Course, slash: str) -> str:
    notes = "They can also ask about its notes, which I quote to them. " * bool(course.passages)
    return (
        f"In the group's channel, use:\n`{slash}courses share {course.name}`\n\n"
        "Everyone there can then study it and play it in quizzes. They never see your progress. "
        f"{notes}`{slash}courses unshare {course.name}` there takes it back."
    )


def export_title(course: Course) -> str:
    return f"📤 {course.title}"


def confirm_removal(edition: Edition, groups: int) -> Block:
    contents = "notes" if edition.course.passages else "pictures"
    shared = f" {counted(groups, 'group')} will lose it too." if groups else ""
    return notice(
        f"Remove {edition.course.title} and its {contents}?{shared} Your record stays.",
        button("Remove it", actions.RemoveCourse(edition.id, edition.version), Role.CONFIRM),
        button("Keep it", actions.Courses(edition.id), Role.CANCEL),
    )


def removed(course: Course) -> Block:
    return notice(f"{course.title} has been removed.", button("My courses", actions.Courses()))


def card_list(
    page: actions.ListCards, course: Course, items: Sequence[Item], *, own: bool
) -> Block:
    end = page.start + CARDS_A_PAGE
    shown = list(enumerate(items[page.start : end], page.start + 1))
    lines = [f"{n}. {clip(item.prompt, 110)}\n→ {clip(_key(item), 70)}" for n, item in shown]
    buttons = [button(f"#{n}", actions.OpenCard(page.course, item.id)) for n, item in shown]
    if len(items) > end:
        buttons.append(button("More", replace(page, start=end)))
    if own:
        buttons.append(form("Search", actions.SearchCards(page.course)))
    title = f"🗂️ {course.title}: {len(items):,}"
    return notice("\n\n".join(lines) or "None found.", *buttons, title=title)


def card(
    course: str, item: Item, lead: str, *, suspended: bool, own: bool, face_down: bool
) -> Block:
    toggle = actions.SuspendCard(course, item.id, suspended=not suspended)
    buttons = [button("Bring it back" if suspended else "Suspend", toggle)]
    if own:
        buttons += [
            form("Fix the question", actions.FixCard(course, item.id, "prompt")),
            form("Fix the answer", actions.FixCard(course, item.id, "answer")),
            button("Drop it", actions.DropCard(course, item.id)),
        ]
    buttons.append(form("Add a note", AddMnemonic(course, item.id)))
    wrong = [each.answer for each in item.wrong]
    listed = item.options or item.listed_options or (item.answer, *wrong)
    answers = "\n".join(f"{'❌' if text in wrong else '✅'} {text}" for text in listed)
    text = paragraphs(lead, item.prompt, *(() if face_down else (answers, quote_passage(item))))
    return replace(notice(text, *buttons), files=media(item.pictures, item.audio))


def cards_added(edition: Edition, cards: Sequence[tuple[str, str]]) -> Block:
    lines = (f"{clip(front, 200)} → {clip(back, 200)}" for front, back in cards)
    return notice(
        "\n".join([f"Added to {edition.course.title}:", *lines]),
        form("Add another", actions.AddCard(edition.id)),
        onward("Study", Learn(edition.id)),
    )


def not_your_course(
    course: Course, cards: Sequence[tuple[str, str]], as_typed: Sequence[tuple[str, str]]
) -> Block:
    """Offer to add cards elsewhere. The course's name may have been part of the question."""
    lines = (f"{clip(front, 200)} → {clip(back, 200)}" for front, back in cards[:CARDS_PREVIEWED])
    buttons = [button("Add to My cards", actions.AddCards(tuple(cards)), Role.CONFIRM)]
    if len(as_typed) == len(cards):
        label = f"Add as “{clip(as_typed[0][0], 40)}”"
        buttons.append(button(label, actions.AddCards(tuple(as_typed))))
    lead = f"Only its owner can add to {course.title}, and it isn't yours. Add this to your own?"
    return notice(paragraphs(lead, "\n".join(lines)), *buttons)


def card_dropped(course: Course) -> str:
    return f"Dropped from {course.title}."


def card_suspended(action: actions.SuspendCard) -> Block:
    undo = button("Bring it back", replace(action, suspended=False))
    return notice("Suspended. It won't come up until you bring it back.", undo)


def how_to_import(megabytes: int, max_upload: int | None, platform: str) -> Block:
    limit = f"Up to {megabytes} MB."
    if max_upload and max_upload < megabytes * 10**6:
        limit = f"{platform} lets you send up to {max_upload >> 20} MB."
    return notice(
        "Drop a file into this chat, and you can study it in seconds.\n\n"
        "• Notes: Word, PowerPoint, PDF, Markdown or text. Ask me about them, and keep the "
        "cards that I draft\n"
        "• Anki: .apkg, .colpkg or a text export\n"
        "• Tables: .csv, .tsv, .xlsx, or a Quizlet export\n"
        "• Quizzes: Moodle XML, GIFT or Aiken, Canvas QTI, trivia .yaml, or text or Markdown "
        "with the right options marked\n"
        "• Obsidian cards, or a tutorbot course\n\n"
        "Or paste some notes, or a list with a card on each line, such as “chien - dog”.\n\n"
        "Send a file again after editing, and I'll update it.\n\n"
        f"{limit} {IF_TOO_LARGE}",
        title="📥 Bring your own material",
    )


def not_fetched(name: str, fault: str) -> str:
    advice = IF_TOO_LARGE if fault.startswith(LARGER_THAN) else ""
    return paragraphs(f"I couldn't fetch “{clip(name, 60)}”: {fault.rstrip('.')}.", advice)


def reading_file(name: str) -> str:
    return f"Reading “{clip(name, 60)}”…"


def not_imported(name: str, reason: str) -> str:
    return f"Nothing was imported from “{clip(name, 60)}”. {reason}"


def which_columns(file: actions.ImportFile, unclear: AmbiguousError) -> Block:
    choices = (
        button(label, actions.ChooseColumns(file.upload, file.filename, columns), Role.CONFIRM)
        for label, columns in unclear.choices
    )
    return notice(str(unclear), *choices)


def stated_guess(deck: Deck) -> str:
    return f"The format is a guess: I {deck.guess}."


def confirm_format(file: actions.ImportFile, deck: Deck) -> Block:
    """Show the first cards of a file whose format is a guess, and ask before storing them."""
    items = [item for _, item in deck.course.items.values()]
    lines = [f"{clip(i.prompt, 90)} → {clip(_key(i), 90)}" for i in items[:CARDS_PREVIEWED]]
    if rest := len(items) - len(lines):
        lines.append(f"…and {rest:,} more")
    skipped = f", and leaves out {counted(len(deck.skipped), 'part')} of the file" * bool(
        deck.skipped
    )
    choice = actions.ChooseFormat(file.upload, file.filename)
    return notice(
        paragraphs(
            f"{stated_guess(deck)} That gives {counted(len(items), 'card')}{skipped}:",
            "\n".join(lines),
            "Is that right? I haven't added anything yet.",
        ),
        button("Yes, import the cards", replace(choice, read_as="cards"), Role.CONFIRM),
        button("Take it as notes", replace(choice, read_as="notes")),
        button("Cancel", actions.CancelImport(file.upload), Role.CANCEL),
        title=f"📥 {deck.course.title}",
    )


def reverted(course: Course) -> str:
    return f"{course.title} is back as it was."


def topic_too_long(most: int) -> str:
    return f"Name the topic in up to {most} characters. Send notes as a file."


def planning_course(name: str) -> str:
    return f"✍️ Planning “{clip(name, 60)}”. This takes a minute or two."


def indexing_notes(percent: int) -> str:
    if percent == 100:
        return "Your notes are ready for questions."
    return f"Getting your notes ready for questions… {percent}%"


def writing_topic(place: int, total: int, title: str) -> str:
    return f"✍️ Writing and checking topic {place} of {total}: {title}"


def not_written(reason: str) -> str:
    return f"No course was made. {reason}"


def imported(plan: DeckImport, edition: Edition) -> Block:
    deck, previous = plan.deck, plan.previous
    text = paragraphs(
        import_totals(deck, plan),
        not deck.is_notes and _sample_cards(deck.course),
        (language := edition.course.language)
        and f"I take it to teach {language}, so spelling counts. Its options can change that.",
        *left_out(deck, SKIPPED_LISTED),
        deck.course.passages and notes_screens.ASK_ABOUT_NOTES,
        not previous and "Only you can see it, until you share it.",
    )
    browse = "See the cards" if deck.course.deck else "See the questions"
    buttons = [onward("Start", Learn(edition.id)), button(browse, actions.ListCards(edition.id))]
    if not deck.course.items:
        buttons = [] if deck.course.drafts else notes_screens.ways_on(edition)
    undo = notes_screens.undo_button(edition, previous)
    block = notice(text, *buttons, undo, title=f"📥 {deck.course.title}")
    if max(len(deck.skipped), len(deck.warnings)) <= SKIPPED_LISTED:
        return block
    report = File.of("skipped.txt", "\n\n".join(left_out(deck)).encode(), "All that was left out")
    return replace(block, files=(report,))


def _key(item: Item) -> str:
    return "; ".join((item.answer, *item.also)) if item.kind is Format.MULTI else item.answer


def _sample_cards(course: Course) -> str:
    items = list(course.items.values())
    samples = {item.id: item for _, item in (items[-1], items[len(items) // 2]) if not item.draw}
    return "\n".join(f"{clip(i.prompt, 90)} → {clip(_key(i), 60)}" for i in samples.values())


def import_totals(deck: Deck, plan: DeckImport | None) -> str:
    """Count what a file holds and, if it was stored, what that changed."""
    course, change = deck.course, plan.difference if plan else None
    if deck.is_notes:
        return notes_screens.notes_totals(deck, plan.previous if plan else None)
    kinds = Counter(_ANSWERED_BY.get(item.kind, "typed") for _, item in course.items.values())
    topics = f" in {len(course.concepts)} topics" if len(course.concepts) > 1 else ""
    how = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    what = counted(len(course.items), "card" if course.deck else "question")
    lines = [f"{what}{topics}, from {deck.format}" + (f": {how}." if len(kinds) > 1 else ".")]
    if change:
        lines.append(
            f"Updated: {change.added:,} new, {change.changed:,} changed, "
            f"{change.removed:,} removed. Your history is kept."
        )
    if reviews := sum(map(len, deck.history.values())):
        lines.append(f"{counted(reviews, 'past review')} came too, so you carry on where you were.")
    if deck.suspended:
        lines.append(f"Still suspended: {counted(len(deck.suspended), 'card')}.")
    sounds = {key for _, item in course.items.values() for key in (*item.audio, *item.answer_audio)}
    counts = {"picture": len(deck.media.keys() - sounds), "sound": len(deck.media.keys() & sounds)}
    if deck.media:
        lines.append(f"With {' and '.join(counted(n, kind) for kind, n in counts.items() if n)}.")
    return "\n".join(lines)


def left_out(deck: Deck, most: int | None = None) -> list[str]:
    """List what an import skipped, and what it trimmed."""

    def listed(heading: str, entries: Sequence[Skipped]) -> str:
        lines = [f"• {clip(each.where, 80)}: {each.reason}" for each in entries[:most]]
        if rest := len(entries) - len(lines):
            lines.append(f"• and {rest:,} more, in the file")
        return "\n".join([f"{heading} ({len(entries):,}):", *lines])

    sections = {"Skipped": deck.skipped, "Worth knowing": deck.warnings}
    return [listed(heading, entries) for heading, entries in sections.items() if entries]
