import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.reports.record import yaml_subset
from bot.reports.record.pages import escape_markdown

NAMES = st.sampled_from(["id", "said", "entries"])
TEXT = st.text('a :-#"\\\n\r\t\0\x7f\x85\u2028\ufeff\uffffé😀', max_size=8)
VALUES = TEXT | st.integers() | st.booleans() | st.lists(TEXT, max_size=2)
FIELDS = st.recursive(
    st.dictionaries(NAMES, VALUES, min_size=1),
    lambda blocks: st.dictionaries(NAMES, VALUES | st.lists(blocks, max_size=2), min_size=1),
    max_leaves=5,
)


@settings(max_examples=30)
@given(FIELDS)
@example({"said": 'a\u2028b\x85c\x7f\r\n- id: "x" # \\ 😀\ufeff', "entries": [{"entries": []}]})
def test_any_yaml_reader_finds_what_was_written_and_so_do_we(fields):
    written = yaml_subset.dump(fields)
    assert yaml.safe_load(written) == yaml_subset.load(written) == fields


@pytest.mark.parametrize("text", ["- id: 1\n", "id: 1\n  said: 2\n", "id: &a [*a]\n", "id\n"])
def test_other_yaml_is_refused(text):
    with pytest.raises(ValueError, match="line"):
        yaml_subset.load(text.encode())


def test_a_title_stays_text_in_a_table():
    assert escape_markdown("a|b\n<img> [x](y)\x1b") == r"a\|b \<img\> \[x\](y)"
