import pytest

from bot.understanding.excerpts import MAX_CHARACTERS, sentences, windows
from bot.understanding.terms import corrected, parse_query, terms_in


def test_an_abbreviation_an_initial_or_a_decimal_ends_no_sentence():
    text = "Dr. J. Snow found 2.5 cases, e.g. Soho. Why? He drew a map.\n\n• One\n• Two"

    assert [each.strip() for each in sentences(text)] == [
        *("Dr. J. Snow found 2.5 cases, e.g. Soho.", "Why?", "He drew a map.", "• One", "• Two")
    ]


def test_windows_have_three_sentences_and_share_one():
    assert list(windows("One. Two. Three. Four. Five. Six.")) == [
        *("One. Two. Three.", "Three. Four. Five.", "Five. Six.")
    ]


def test_a_code_block_stays_whole():
    code = "```python\n" + "x = 1. Y\n\n" * 70 + "```"

    assert code in list(windows(f"Look at this.\n\n{code}\n\nThat is all."))


@pytest.mark.parametrize("text", ["word " * 900, "x" * 4000, "漢字。" * 900, "a: \n- b\n" * 500])
def test_any_text_is_cut_to_size_and_none_is_lost(text):
    cut = list(windows(text))

    assert max(map(len, cut)) <= MAX_CHARACTERS
    assert len("".join("".join(cut).split())) >= len("".join(text.split()))


def test_symbols_accents_and_endings_do_not_matter():
    assert terms_in("Dividing by n − 1, café") == terms_in("divide by n-1 cafe")
    assert terms_in("amortized memoization") == terms_in("amortised memoisation")


def test_a_keyword_is_a_term_only_in_code_or_capitals():
    assert terms_in("`where` or HAVING, having said where") == ["where", "having", "said"]


@pytest.mark.parametrize(
    ("question", "required"),
    [
        ("what does chien mean", {"chien"}),
        ("what is the mean", {"mean"}),
        ("difference between where and having", {"where", "having"}),
        ("where is Lima", {"lima"}),
        ("how does it work?", set()),
    ],
)
def test_the_subject_of_a_question(question, required):
    assert parse_query(question).required == required


def test_a_typo_becomes_the_nearest_word_of_the_courses():
    typos = ["serach", "groupby", "zebrra"]

    assert corrected("Serach groupby zebrra", typos, [["group", "search"]]) == (
        "search group by zebrra"
    )
