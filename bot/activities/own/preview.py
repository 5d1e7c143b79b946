"""Telling a learner what came in, and what did not."""

from collections import Counter
from collections.abc import Sequence

from bot.activities.own.keeping import Kept
from bot.authoring.importers.deck import Deck, Skipped
from bot.authoring.revising import Difference
from bot.chat.commands import command_button
from bot.chat.messages import Block, Button, File, Kind, Role, StoredAction
from bot.chat.text import clip, counted, paragraphs
from bot.course.model import Format

LISTED = 5
_HOW = {Format.CHOICE: "multiple choice", Format.RECALL: "self-rated", Format.FREE: "self-rated"}


def preview(kept: Kept) -> Block:
    deck, edition = kept.deck, kept.edition
    items = list(deck.course.items.values())
    samples = {item.id: item for _, item in (items[-1], items[len(items) // 2]) if not item.draw}
    parts = (
        tally(deck, kept.difference),
        "\n".join(f"{clip(i.prompt, 90)} → {clip(i.answer, 60)}" for i in samples.values()),
        *left_out(deck, LISTED),
        "Only you can see it, until you share it.",
    )
    undo = StoredAction(
        "import.undo", f"{edition.id}/{edition.version}", kept.before.version if kept.before else ""
    )
    buttons = (
        command_button("Start", "learn", edition.id, Role.CONTINUE),
        Button(
            "See the cards" if deck.course.deck else "See the questions",
            Role.MENU,
            StoredAction("cards.page", edition.id, "0 "),
        ),
        Button("Undo", Role.CANCEL, undo),
    )
    files: tuple[File, ...] = ()
    if max(len(deck.skipped), len(deck.trimmed)) > LISTED:
        files = (
            File.of("skipped.txt", "\n\n".join(left_out(deck)).encode(), "All that was left out"),
        )
    text = paragraphs(*parts[: -1 if kept.before else None])
    return Block(Kind.NOTICE, text, title=f"📥 {deck.course.title}", buttons=buttons, files=files)


def tally(deck: Deck, change: Difference | None) -> str:
    course = deck.course
    kinds = Counter(_HOW.get(item.kind, "typed") for _, item in course.items.values())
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
    if deck.media:
        lines.append(f"With {counted(len(deck.media), 'picture')}.")
    return "\n".join(lines)


def left_out(deck: Deck, most: int | None = None) -> list[str]:
    def listed(heading: str, entries: Sequence[Skipped]) -> str:
        lines = [f"• {clip(each.where, 80)}: {each.reason}" for each in entries[:most]]
        rest = [f"• and {len(entries) - len(lines):,} more, in the file"] * (
            len(entries) > len(lines)
        )
        return "\n".join([f"{heading} ({len(entries):,}):", *lines, *rest])

    sections = {"Skipped": deck.skipped, "Worth knowing": deck.trimmed}
    return [listed(heading, entries) for heading, entries in sections.items() if entries]
