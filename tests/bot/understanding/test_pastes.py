import pytest

from bot.understanding.pastes import pasted_cards, read_paste

PROSE = "Volcanoes form where plates part or collide, and magma rises through the crust. "


@pytest.mark.parametrize(
    "text",
    [
        "chien - dog\nchat - cat",
        "chien\tdog\r\n\r\nchat\tcat\r\n",
        "French animals:\n1. chien – dog\n2. chat – cat",
        "- **chien**: dog\n- **chat**: cat",
        "chien = dog\nchat = cat",
    ],
)
def test_a_list_is_a_deck(text):
    assert read_paste(text) == "deck"
    assert pasted_cards(text) == [("chien", "dog"), ("chat", "cat")]


@pytest.mark.parametrize(
    "text", [PROSE * 8, f"# Volcanoes\n{PROSE * 3}", f"{PROSE * 7}\nlava - melt\nash - dust"]
)
def test_a_long_paste_is_notes(text):
    assert read_paste(text) == "notes"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "chien - dog",
        PROSE,
        "sorry - I was away all week\nok - can we go on now?",
        "x = 3\ny = x + 4",
        "2x - 3 = 5\n2x - 8 = 0",
        "seen = set()\nbest = max(seen)",
        "def total(xs):\n    return sum(xs)\n" * 20,
        "I keep failing my tests and I do not know what I should change about my week. " * 8,
        f"{PROSE * 8}Why is that?",
        f"/plan {PROSE * 8}",
        "a" * 900,
    ],
)
def test_talk_working_and_code_are_not_pastes(text):
    assert read_paste(text) is None
