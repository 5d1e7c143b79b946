"""How faithfully real files are read, and how reading grows with a deck.

Run it with `uv run python -m benchmarks.imports FOLDER`, where the folder holds the files and an
`expected.json` that gives each one's count of cards and a sample.
"""

import argparse
import json
import re
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from html import unescape
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any

from openpyxl import Workbook
from PIL import Image, ImageDraw

from bot.authoring.exporting import as_anki_text, as_yaml
from bot.authoring.importers.deck import Deck, UnreadableError, deck_to_json
from bot.authoring.importers.reading import read
from bot.authoring.reader_process import raise_gc_threshold
from bot.chat.text import plain_words
from tests.rig.packages import ADDON_OCCLUSION, OCCLUSION, Note, package

EXCUSED = re.compile(r"cannot be played|is not MP3|is empty$")
NOT_WORDS = re.compile(r"\\\(.*?\\\)|\[\$\$?\].*?\[/\$\$?\]|\[sound:.*?\]|<[^<>]*>", re.DOTALL)
LARGE = 50_000
FORMATS = ("apkg", "csv", "xlsx", "gift", "yaml", "md")
TRIES = 2
DIAGRAMS, MASKS = 300, 10


@dataclass
class Tally:
    """What became of one file's cards."""

    expected: int
    imported: int = 0
    excused: int = 0
    unexcused: int = 0
    faults: tuple[str, ...] = ()


def compare(file: Path, expected: dict[str, Any]) -> Tally:
    """Count in notes where the oracle does, since a note can make several cards."""
    tally = Tally(expected.get("cards", expected["notes"]))
    try:
        deck = read(file.name, file.read_bytes())
    except UnreadableError as error:
        # A refusal names one skipped card, so it accounts for no more than one.
        tally.excused = int(bool(EXCUSED.search(str(error))))
        tally.faults = (str(error),) if tally.excused < tally.expected else ()
        return tally
    if deck.is_notes:
        tally.faults = ("its cards were not found",) if tally.expected else ()
        return tally
    items = [item for _, item in deck.course.items.values()]
    by_card = "cards" in expected
    tally.imported = len(items) if by_card else len({item.note or item.id for item in items})
    reasons = [each.reason for each in deck.skipped]
    # Anything skipped beyond the oracle's count is a line that it does not take for a card either.
    missing = max(0, tally.expected - tally.imported)
    tally.excused = min(missing, sum(bool(EXCUSED.search(reason)) for reason in reasons))
    tally.unexcused = missing - tally.excused
    reviews = expected.get("reviews", expected.get("schedule_stamps", 0))
    checks = {
        "cards vanished unlisted": missing <= len(reasons),
        "more cards than expected": tally.imported <= tally.expected,
        "the sample is missing": has_sample(deck, expected["sample"]),
        "reviews were lost": deck_to_json(deck)["reviews"] == reviews,
        "its YAML export differs": same_cards(deck, "deck.yaml", as_yaml),
        "its Anki export differs": same_cards(deck, "deck.txt", as_anki_text),
    }
    tally.faults = tuple(fault for fault, passed in checks.items() if not passed)
    return tally


def has_sample(deck: Deck, sample: dict[str, Any]) -> bool:
    """Look for one card that holds every word of the sample, outside formulas and markup."""
    answer = sample["answer"]
    if "fields" in sample:
        wanted = words(" ".join(sample["fields"][:2])) & words(f"{sample['question']} {answer}")
    elif isinstance(answer, dict):
        wanted = words(f"{sample['question']} {answer['number']}")
    elif isinstance(answer, list):
        first = answer[0]["subanswer"] if isinstance(answer[0], dict) else " ".join(answer)
        wanted = words(f"{sample['question']} {first}")
    else:
        # A lone letter points at an option, whose text is what the card holds.
        wanted = words(f"{sample['question']} {answer if len(answer) > 1 else ''}")
    return any(
        wanted <= words(" ".join((item.prompt, item.answer, *item.also, item.solution)), raw=False)
        for _, item in deck.course.items.values()
    )


def words(text: str, *, raw: bool = True) -> set[str]:
    return set(plain_words(unescape(NOT_WORDS.sub(" ", text)) if raw else text).split())


def same_cards(deck: Deck, name: str, export: Callable[..., str]) -> bool:
    again = read(name, export(deck.course, deck.media).encode())
    return deck_to_json(again)["items"] == deck_to_json(deck)["items"] and again.media == deck.media


def fidelity(folder: Path) -> bool:
    expected = json.loads((folder / "expected.json").read_text())
    tallies = {name: compare(folder / name, facts) for name, facts in expected.items()}
    print(f"{'':44} expected imported excused  other")
    for name, tally in tallies.items():
        counts = f"{tally.expected:8} {tally.imported:8} {tally.excused:7} {tally.unexcused:6}"
        print(f"{name:44} {counts}  {'; '.join(tally.faults)}")
    imported = sum(min(tally.imported, tally.expected) for tally in tallies.values())
    due = sum(tally.expected - tally.excused for tally in tallies.values())
    print(f"imported {imported} of {due} not excused: {imported / due:.1%} (at least 98%)")
    return imported >= 0.98 * due and not any(tally.faults for tally in tallies.values())


def made(name: str, count: int) -> bytes:
    """Write a deck of this many cards, in the format that its name says."""
    pairs = [(f"What follows word {n} in the list?", f"The word after {n}") for n in range(count)]
    if name.endswith(".apkg"):
        notes = [
            Note(
                (f"<b>{front}</b>", f"<div>{back}</div>"),
                deck=f"Words::Part {n % 50}",
                reviews=[(1_700_000_000_000 + day * 86_400_000 + n, 3, 1) for day in range(5)],
            )
            for n, (front, back) in enumerate(pairs)
        ]
        return package(notes)
    if name.endswith(".xlsx"):
        book, out = Workbook(write_only=True), BytesIO()
        sheet = book.create_sheet()
        for pair in pairs:
            sheet.append(pair)
        book.save(out)
        return out.getvalue()
    line = {
        ".csv": "{},{}\n",
        ".gift": "{} {{={} ~No}}\n\n",
        ".yaml": "{}:\n- {}\n",
        ".md": "{}::{}\n",
    }
    return "".join(line[Path(name).suffix].format(*pair) for pair in pairs).encode()


def cost(name: str, small: bytes, large: bytes, cards: int) -> tuple[float, float, float]:
    """Return each deck's best CPU time, and this process's peak memory in MB."""

    def seconds(content: bytes, count: int) -> float:
        # The small deck is read ten times over, so that both meet as much of the machine's noise.
        start = time.process_time()
        for _ in range(cards // count):
            if len(read(name, content).course.items) != count:
                raise RuntimeError(f"{name} lost cards")
        return (time.process_time() - start) * count / cards

    times = [(seconds(small, cards // 10), seconds(large, cards)) for _ in range(TRIES)]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    return min(each[0] for each in times), min(each[1] for each in times), peak


def growth(cards: int, formats: list[str]) -> bool:
    met = True
    for name in (f"deck.{each}" for each in formats):
        # A child starts from its parent's peak memory, so the parent does none of the work.
        with ProcessPoolExecutor(
            1, get_context("spawn"), raise_gc_threshold, max_tasks_per_child=1
        ) as child:
            decks = list(child.map(made, (name, name), (cards // 10, cards)))
            small, large, peak = child.submit(cost, name, *decks, cards).result()
        print(
            f"{name:10} {cards:,} cards in {large:4.1f} s, {large / small:4.1f}× a tenth of them "
            f"(at most 12), {peak:3.0f} MB (at most 500)"
        )
        met &= large <= 12 * small and peak <= 500
    return met


def diagram(number: int) -> bytes:
    """Draw a shaded picture of 1600 × 1200 pixels, with a column of labels."""
    rng, out = Random(number), BytesIO()
    picture = Image.new("RGB", (1600, 1200), "white")
    shading = Image.frombytes("RGB", (100, 100), rng.randbytes(30_000))
    picture.paste(shading.resize((1000, 1000), Image.Resampling.BICUBIC), (550, 100))
    pen = ImageDraw.Draw(picture)
    for at in range(MASKS):
        pen.text((60, 75 + 110 * at), f"Structure {number}.{at}", "black", font_size=28)
        pen.line((330, 90 + 110 * at, rng.randint(600, 1500), rng.randint(150, 1050)), "black", 3)
    picture.save(out, "JPEG", quality=85)
    return out.getvalue()


def occlusion_deck(diagrams: int, *, addon: bool) -> bytes:
    media, notes = {f"{n}.jpg": diagram(n) for n in range(diagrams)}, []
    tops = [60 + 110 * at for at in range(MASKS)]

    def overlay(name: str, asked: int, colour: str) -> str:
        fills = (colour if at == asked else "#ffeba2" for at in range(MASKS))
        boxes = "".join(
            f'<rect x="48" y="{top}" width="272" height="60" fill="{fill}"/>'
            for top, fill in zip(tops, fills, strict=True)
        )
        start = '<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1200">'
        media[name] = f"{start}{boxes}</svg>".encode()
        return f'<img src="{name}">'

    for n in range(diagrams):
        image = f'<img src="{n}.jpg">'
        for at in range(MASKS if addon else 0):
            question = overlay(f"{n}-ao-{at}-Q.svg", at, "#ff7e7e")
            answer = overlay(f"{n}-ao-{at}-A.svg", at, "none")
            notes.append(
                Note((f"{n}-ao-{at}", "", image, question, "", "", answer), ADDON_OCCLUSION)
            )
        if not addon:
            shapes = "".join(
                f"{{{{c{at}::image-occlusion:rect:left=.03:top={top / 1200}"
                ":width=.17:height=.05:oi=1}}"
                for at, top in enumerate(tops, 1)
            )
            notes.append(Note((shapes, image, "", "", ""), OCCLUSION, MASKS))
    return bytes(package(notes, media=media))


def occlusion_cost(content: bytes) -> tuple[int, float, float, float]:
    """Return the count of cards, CPU time, and the MB of their pictures and of peak memory."""
    start = time.process_time()
    deck = read("deck.apkg", content)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    stored = sum(map(len, deck.media.values())) / 1e6
    return len(deck.course.items), time.process_time() - start, stored, peak


def occlusion(diagrams: int) -> bool:
    met = True
    for name, addon in (("Anki's own", False), ("The add-on's", True)):
        with ProcessPoolExecutor(
            1, get_context("spawn"), raise_gc_threshold, max_tasks_per_child=1
        ) as child:
            content = child.submit(occlusion_deck, diagrams, addon=addon).result()
            cards, seconds, stored, peak = child.submit(occlusion_cost, content).result()
        print(
            f"{name} occlusion: {cards:,} of {diagrams * MASKS:,} cards in {seconds:.0f} s, "
            f"{stored:.0f} MB of pictures, {peak:.0f} MB (at most 500)"
        )
        met &= cards == diagrams * MASKS and peak <= 500
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the decks and their expected.json")
    parser.add_argument("--cards", type=int, default=LARGE, help="in each generated deck")
    parser.add_argument("--diagrams", type=int, default=DIAGRAMS, help="in each occlusion deck")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    given = parser.parse_args()
    sys.exit(
        not all(
            [growth(given.cards, given.formats), occlusion(given.diagrams), fidelity(given.folder)]
        )
    )
