import pickle
from random import Random

import pytest

from bot.authoring.importers import limits
from bot.authoring.importers.deck import UnreadableError
from tests.rig.decks import deck_of, items, refusal
from tests.rig.documents import pdf
from tests.rig.packages import Note, package, picture, zipped

PACKAGE = package([Note(('<img src="a.png">', "b"))] * 3, media={"a.png": picture()})
COURSE = """name: a
title: A
concepts:
- id: c
  title: C
  questions:
  - {id: q, kind: text, prompt: P, answer: A, pictures: [PICTURE]}
"""


def locked(archive):
    """Set the flag that says that a zip file's first member is encrypted."""
    flags = archive.index(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


REFUSED = {
    "empty.csv": (" \n", "empty"),
    "picture.csv": (picture(), "wrong type"),
    "slides.pptx": (zipped({"ppt/a.xml": ""}), "not really a .pptx"),
    "hollow.docx": (zipped({"word/document.xml": "<"}), "damaged"),
    "old.ppt": (b"\xd0\xcf\x11\xe0", "save the slides as .pptx"),
    "old.xls": (b"\xd0\xcf\x11\xe0", "save the sheet as .xlsx"),
    "page.apkg": ("<html>Sign in</html>", "not really a .apkg"),
    "half.apkg": (PACKAGE[:900], "damaged"),
    "hollow.apkg": (zipped({"collection.anki21b": "no"}), "damaged"),
    "locked.apkg": (locked(PACKAGE), "password-protected"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    "hollow.xlsx": (zipped({"xl/workbook.xml": "<"}), "damaged"),
    "locked.pdf": (pdf("Secret", password="word"), "password-protected"),
    "half.pdf": (pdf("Text")[:200], "damaged"),
    "scan.pdf": (pdf(), "no text"),
    "unclosed.yaml": ("a: b\nc: [d\n", "not valid YAML at line 3"),
    "aliases.yaml": ("a: &a [b]\nc: *a\n", "aliases"),
    "deep.yaml": ("a: " + "[" * 150 + "]" * 150, "limit of 100 levels"),
    "wide.csv": ("a," * 201, "limit of 200 columns"),
    "outside.yaml": ("name: a\ntitle: A\nconcepts: [../b.yaml]\n", "in this one file"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_by_cause(name):
    content, cause = REFUSED[name]

    assert cause in refusal(name, content)


@pytest.mark.parametrize(
    ("limit", "name", "content", "cause"),
    [
        ("FILE_BYTES", "a.apkg", PACKAGE, "limit for a file"),
        ("UNPACKED_BYTES", "a.apkg", PACKAGE, "once unpacked"),
        ("TEXT_BYTES", "a.csv", "a,b", "for a text file"),
        ("CARDS", "a.apkg", PACKAGE, "limit of 2 cards"),
        ("CARDS", "a.csv", "a,b\n" * 3, "limit of 2 cards"),
    ],
    ids=["file", "unpacked", "text", "package's cards", "table's cards"],
)
def test_a_file_past_a_limit_is_refused(monkeypatch, limit, name, content, cause):
    monkeypatch.setattr(limits, limit, 2)

    assert cause in refusal(name, content)


def test_too_many_cards_are_refused_before_any_is_made(monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 2)
    monkeypatch.setattr(limits, "CHARACTERS", 0)

    assert "limit of 2 cards" in refusal("a.gift", "a {=b}\n\n" * 1003)


def test_names_in_a_file_lead_nowhere(tmp_path):
    (outside := tmp_path / "outside.png").write_bytes(picture())
    planted = str(tmp_path / "planted.png")

    packed = deck_of(
        "../../a.apkg",
        package([Note((f'<img src="{planted}">', "b"))], media={planted: picture()}),
    )
    course = deck_of("a.yaml", COURSE.replace("PICTURE", str(outside)))

    assert (packed.course.name, list(packed.media.values())) == ("a", [picture()])
    assert list(tmp_path.iterdir()) == [outside]
    assert (items(course)[0].pictures, course.media) == ((), {})
    assert "is not in the file" in course.warnings[0].reason


def test_a_yaml_tag_is_only_text():
    deck = deck_of("a.yaml", "Sum?: !!python/object/apply:eval ['1+1']\n")

    assert items(deck)[0].answer == "1+1"


def test_a_deck_survives_the_trip_from_a_child_process():
    deck = deck_of("a.apkg", PACKAGE)

    assert pickle.loads(pickle.dumps(deck)) == deck


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.apkg", PACKAGE),
        ("a.csv", b'question,a,b,answer\n"One, two?",x,y,B\nThree?,1,2,1\n'),
        ("a.txt", b"#html:true\n#deck column:1\nD\t{{c1::\\(x^2\\)}} <b>b</b>\tc\n"),
        ("a.gift", b"::a::A {=b#c ~%50%d}\n\nE {#1..2}\n\nF {=a->b =c->d}\n"),
        ("a.md", b"#flashcards\na::b\n<!--SR:!2024-01-30,1,230-->\n\n==c== d\n"),
        ("a.yaml", COURSE.encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_stray_bytes_is_read_or_refused_in_one_line(name, content):
    rng = Random(name)
    for _ in range(30):
        damaged = bytearray(content)
        for _ in range(3):
            damaged[rng.randrange(len(damaged))] = rng.choice(content)
        try:
            outcome = deck_of(name, bytes(damaged)).format
        except UnreadableError as error:
            outcome = str(error)
        assert len(outcome.splitlines()) == 1
