"""Size limits for an imported file. `docs/importing.md` and `docs/anki.md` list them."""

from bot.authoring.importers.deck import CardError, UnreadableError

MB = 1_000_000

FILE_BYTES = 250 * MB
TEXT_BYTES = 50 * MB
UNPACKED_BYTES = 300 * MB
WORKBOOK_BYTES = 100 * MB
ARCHIVE_MEMBERS = 200_000
CARDS = 100_000
REVIEWS = 2_000_000
ROWS = 1_100_000
COLUMNS = 200
CHARACTERS = 100 * MB
"""Total over all cards, because a small template or cloze note can expand enormously."""
NESTING = 100
GAPS = 500
XML_ELEMENTS = 2_000_000

PAGES = 1000
DOCUMENT_BYTES = 50 * MB
NOTES_CHARACTERS = 5 * MB
PASSAGES = 30_000
PASSAGE_TEXT = 1500
DRAFTS = 500

SIDE_SOURCE = 100_000
SIDE_TEXT = 6000
SIDE_PICTURES = 8
PICTURE_BYTES = 8 * MB
PICTURE_PIXELS = 40_000_000
FORMULA_PICTURES = 500
MASKED_BYTES = 250 * MB
"""Total of the pictures that are drawn for image occlusion."""
SIDE_SOUNDS = SIDE_PICTURES
SOUND_BYTES = 8 * MB
ALL_SOUND_BYTES = 250 * MB
CARD_TAG_CHARACTERS = 10_000
TAG_CHARACTERS = 20 * MB


def check(amount: int, limit: int, what: str) -> None:
    """Refuse a file that holds more than `limit` of something."""
    if amount > limit:
        raise UnreadableError(f"The file is past the limit of {limit:,} {what}.")


def check_rows(rows: int) -> None:
    """Refuse a file as soon as it has too many rows, allowing for titles and headers."""
    check(rows - 1000, CARDS, "cards")


def check_gaps(gaps: int) -> None:
    """Skip a card that has too many gaps."""
    if gaps > GAPS:
        raise CardError(f"it has more than {GAPS} gaps")


def check_size(size: int, limit: int, of: str) -> None:
    if size > limit:
        raise UnreadableError(f"The file is too large: the limit {of} is {limit // MB} MB.")
