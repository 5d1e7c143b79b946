import pickle

import pytest

from bot.authoring.exporting import as_yaml
from bot.authoring.importers import limits
from bot.authoring.importers.deck import deck_to_json
from tests.rig.decks import deck_of, refusal, skips
from tests.rig.documents import pdf, slides, with_scanned_page, word

TIDES = """---
tags: [sea]
---
# Tides

## Causes

The Moon pulls the sea into two bulges, and the Earth
turns beneath them once a day.

They depend on:

- the Moon
- the Sun

## Range

A **spring tide** comes when the Sun and the Moon are in line, at $h^2$.
"""


def passages(name, content):
    return [(each.place, each.text) for each in deck_of(name, content).course.passages]


def answers(name, content):
    return [draft.answer for draft in deck_of(name, content).course.drafts]


def test_markdown_becomes_passages_under_their_headings():
    assert passages("tides.md", TIDES) == [
        (
            "Tides › Causes",
            "The Moon pulls the sea into two bulges, and the Earth turns beneath them once a day.",
        ),
        ("Tides › Causes", "They depend on:\n• the Moon\n• the Sun"),
        ("Tides › Range", "A spring tide comes when the Sun and the Moon are in line, at h²."),
    ]


def test_notes_are_listed_as_passages_and_drafts_with_no_items():
    listed = deck_to_json(deck_of("tides.md", TIDES))

    assert (listed["items"], listed["passages"]) == ([], 3)
    assert [(d["answers"], d["place"]) for d in listed["drafts"]] == [
        (["spring tide"], "Tides › Range")
    ]


def test_notes_survive_a_child_process_and_a_yaml_export():
    deck = deck_of("tides.md", TIDES)

    assert pickle.loads(pickle.dumps(deck)) == deck
    assert deck_of("tides.yaml", as_yaml(deck.course)).course.version == deck.course.version


def test_in_plain_text_a_short_line_above_prose_is_a_heading():
    text = "Soil\n====\nClay holds water because its grains are so small.\n\nRock\nSlate splits.\n"

    assert [place for place, _ in passages("a.txt", text)] == ["Soil", "Rock"]


def test_a_long_paragraph_is_cut_between_sentences():
    cut = [text for _, text in passages("a.txt", "The kiln cools slowly overnight. " * 100)]

    assert len(cut) == 3
    assert all(len(text) <= limits.PASSAGE_TEXT and text.endswith("overnight.") for text in cut)


def test_a_word_document_keeps_headings_lists_tables_bold_and_powers():
    content = word(
        ("Heading 1", "Light"),
        ("Normal", "Light bends by *refraction* on entering glass, at 2 x 10^8"),
        ("Heading 2", "Primary colours"),
        *(("List Bullet", colour) for colour in ("red", "green", "blue")),
        table=[("Lens", "Effect"), ("Convex", "gathers rays"), ("Concave", "spreads rays")],
    )

    assert passages("a.docx", content) == [
        ("Light", "Light bends by refraction on entering glass, at 2 x 10⁸"),
        ("Light › Primary colours", "• red\n• green\n• blue"),
        ("Light › Primary colours", "Lens | Effect\nConvex | gathers rays\nConcave | spreads rays"),
    ]
    assert answers("a.docx", content)[-3:] == [
        "• red\n• green\n• blue",
        "gathers rays",
        "spreads rays",
    ]


def test_slides_are_placed_by_number_and_title_with_the_speakers_notes():
    content = slides(("Welcome", "", ""), ("Clouds", "Cirrus is high\nFog is low", "Ask why."))

    assert passages("a.pptx", content) == [
        ("slide 2: Clouds", "• Cirrus is high\n• Fog is low"),
        ("slide 2: Clouds", "Ask why."),
    ]


def test_a_pdf_is_read_in_paragraphs_by_page_with_its_bold_terms():
    content = pdf(
        "# Glaciers\nSnow that survives a summer packs down into grains of\n"
        "*firn* and later into solid ice.\n\nThe ice then creeps downhill under its own weight.",
        r"Meltwater \256lls the cracks and speeds the glacier up.",
    )

    assert passages("a.pdf", content) == [
        (
            "page 1",
            "Glaciers\nSnow that survives a summer packs down into grains of firn and later into "
            "solid ice.",
        ),
        ("page 1", "The ice then creeps downhill under its own weight."),
        ("page 2", "Meltwater fills the cracks and speeds the glacier up."),
    ]
    assert answers("a.pdf", content) == ["firn"]


def test_a_pdfs_running_header_is_left_out():
    def page(number):
        lines = (f"Line {word} of this page is about {'ice ' * number}sheets." for word in "abcde")
        return "\n\n".join([f"Geography handout {number}", *lines])

    assert "handout" not in str(passages("a.pdf", pdf(*map(page, range(1, 5)))))


def test_a_scan_is_refused_as_one_and_a_scanned_page_is_listed():
    partly = deck_of("a.pdf", with_scanned_page(pdf("Ice is lighter than the water it came from.")))

    assert "a scan" in refusal("a.pdf", with_scanned_page())
    assert skips(partly) == ["page 2: a scan or a picture, with no text to read"]


@pytest.mark.parametrize(
    ("limit", "name", "content", "cause"),
    [
        ("PAGES", "a.pdf", lambda: pdf("a", "b", "c"), "2 pages"),
        ("PAGES", "a.pptx", lambda: slides(*[("a", "b", "")] * 3), "2 slides"),
        ("DOCUMENT_BYTES", "a.docx", word, "once unpacked"),
        ("NOTES_CHARACTERS", "a.md", lambda: TIDES, "characters of notes"),
        ("PASSAGES", "a.md", lambda: TIDES, "2 passages"),
    ],
)
def test_notes_past_a_limit_are_refused(monkeypatch, limit, name, content, cause):
    monkeypatch.setattr(limits, limit, 2)

    assert cause in refusal(name, content())


def test_a_document_with_no_text_is_refused():
    assert "holds no text" in refusal("a.docx", word())


NOTES = {
    "dated headings": "Day 1, morning\nWe dug the first trench and found a floor\n\n"
    "Day 1, evening\nThe pottery was washed\n\nDay 2, morning\nRain stopped all work\n",
    "lecture titles": "Lecture 1 - Sound\nSound needs a medium to travel through.\n\n"
    "Lecture 2 - Light\nLight does not.\n",
    "clauses": "When iron rusts, it gains weight from the air\n"
    "If the air is dry, rust forms far more slowly\nIn salt water, it forms much faster\n",
    "a transcript": "Ana: today we look at how a loom works\nBen: is that the one with a shuttle\n"
    "Ana: yes and it carries the weft across\nBen: so the warp stays where it is\n",
    "one paragraph": "A well-made arch stands because every stone leans on its neighbours and "
    "passes the load down and out to the piers on either side of it.",
    "Markdown as text": "# Knots\nbowline: a loop\nhitch: ties to a post\nbend: joins ropes\n"
    "splice: woven\nwhip: binds an end\n# Rope\nlay: its twist\n",
    "a glossary among prose": "Bees keep the hive warm in winter by shivering in a tight ball.\n"
    "drone - a male bee\nbrood - eggs and larvae\n",
}
DECKS = {
    "dashes": "perro - dog\ngato - cat\n",
    "commas": "perro, dog\ngato, cat\n",
    "colons": "warp: the threads that run the length of a loom\nweft: those that cross them\n",
    "questions": "What is the hardest mineral, by far?;diamond\nAnd the softest one?;talc\n",
    "long definitions": "warp,threads that run\nlengthwise\n\nweft,threads across\n\nreed,a comb\n",
}


@pytest.mark.parametrize("kind", [*NOTES, *DECKS])
def test_punctuation_does_not_make_notes_a_deck(kind):
    assert deck_of("a.txt", (NOTES | DECKS)[kind]).is_notes == (kind in NOTES)


def test_scoped_names_do_not_make_markdown_a_deck():
    assert deck_of("a.md", "# Maps\n- std::map is sorted\n- Call Map::new() first.\n").is_notes


def test_a_no_break_space_after_a_hash_still_makes_a_heading():
    assert passages("a.txt", "#\xa0Soil\nClay holds water.") == [("Soil", "Clay holds water.")]
