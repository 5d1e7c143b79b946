from hypothesis import given
from hypothesis import strategies as st

from bot.chat.text import clip_prose, split


@given(st.text("ab \n", max_size=400), st.integers(20, 80))
def test_splitting_keeps_within_the_limit_and_loses_nothing(text, limit):
    pieces = split(text, limit)

    assert all(len(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_code_block_stays_whole_or_is_fenced_again():
    code = "```sql\n" + "SELECT 1;\n" * 5 + "```"

    assert code in split(f"{'word ' * 10}{code}", 70)[1]
    assert split(code, 35) == ["```sql\nSELECT 1;\nSELECT 1;\n```"] * 2 + ["```sql\nSELECT 1;\n```"]


def test_a_gist_leaves_no_code_open():
    assert (
        clip_prose("Why?\n```t```\n```sql\nSELECT 1\n```\nIs `a + b + c` null?", 16)
        == "Why? … Is a + b…"
    )
