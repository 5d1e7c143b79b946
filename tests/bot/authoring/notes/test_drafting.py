import pytest

from bot.authoring.importers import limits
from tests.rig.decks import deck_of


def drafts(notes):
    return [(draft.prompt, draft.answer) for draft in deck_of("a.md", notes).course.drafts]


@pytest.mark.parametrize(
    ("notes", "question", "answer"),
    [
        ("A tariff is a tax on imported goods.", "What is a tariff?", "A tax on imported goods"),
        (
            "Price elasticity refers to how demand follows price.",
            "What is meant by price elasticity?",
            "How demand follows price",
        ),
        (
            "Prices rise fast when a **shortage** meets steady demand.",
            "Prices rise fast when a […] meets steady demand.",
            "shortage",
        ),
        (
            "A market with a single seller is called a monopoly.",
            "A market with a single seller is called a […].",
            "monopoly",
        ),
        ("# Glossary\n- **Quota** – a limit on imports", "Quota", "a limit on imports"),
        ("# Trade\n- Quota: a limit on imports", "Trade › Quota", "a limit on imports"),
        (
            "# Factors of production\n- land\n- labour\n- capital",
            "Factors of production: name all 3.",
            "• land\n• labour\n• capital",
        ),
        ("# Why do banks fail?\nToo many withdraw.", "Why do banks fail?", "Too many withdraw."),
        (
            "# Inflation\nInflation eats away at the value of savings.",
            "[…] eats away at the value of savings.",
            "Inflation",
        ),
    ],
)
def test_a_rule_drafts_one_card(notes, question, answer):
    assert drafts(notes) == [(question, answer)]


@pytest.mark.parametrize(
    "notes",
    [
        "This is a tax on imported goods.",
        "The result is a fall in the price of bread.",
        "Trade is a very important topic for the exam.",
        "A tariff does **not** lower the price that buyers pay.",
        "This part is **really important** for the exam next week.",
        "Lecturer: Dr. Okoye\nDate: 3 May\nRoom: B2",
        "# Agenda\n- tariffs\n- quotas\n- subsidies",
        "# To do\n- read chapter two\n- email Sam\n- print slides",
        "A tariff is a tax on the following goods.",
        "```\nrate: a number\ntotal: another number\n```",
        "x = 3 + y\nz = 2x",
    ],
)
def test_nothing_is_drafted_from_what_is_not_worth_learning(notes):
    assert drafts(notes) == []


def test_a_label_under_several_headings_is_asked_with_its_heading():
    notes = "# Heart\n- Role: pumps blood\n# Liver\n- Role: makes bile"

    assert drafts(notes) == [("Heart: Role", "pumps blood"), ("Liver: Role", "makes bile")]


def test_a_term_is_drafted_once():
    notes = "A tariff is a tax on imported goods.\n\nStates raise a **tariff** to shield firms."

    assert len(drafts(notes)) == 1


def test_drafting_stops_at_its_limit_and_says_where(monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS", 1)
    deck = deck_of("a.md", "# A\n- warp: along\n# B\n- weft: across")

    assert (len(deck.course.drafts), deck.warnings[0].where) == (1, "B")
