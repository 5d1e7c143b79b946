import re
from pathlib import Path

import pytest

from bot.authoring.loading import load
from bot.authoring.source import CourseError

MANUAL = (Path(__file__).parents[3] / "docs" / "courses.md").read_text(encoding="utf-8")
SAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def problems(text, **options):
    Path("c.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CourseError) as raised:
        load(Path("c.yaml"), **options)
    return raised.value.problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_course_loads_however_it_is_saved(encoding):
    Path("c.yaml").write_text(SAMPLE.replace("Fractions", "No"), encoding=encoding, newline="\r\n")
    assert load(Path("c.yaml"), draws=20).title == "No"


@pytest.mark.parametrize(
    ("old", "new", "line_has", "cause"),
    [
        ("kind: number", "kind: nmber", "nmber", "`kind`"),
        ("    goal:", "    gaol:", "gaol", "`gaol` is not a known field"),
        ("title: Fractions", "title: A\ntitle: B", "title: B", "given twice"),
        ("    goal:", "    requires: [adding]\n    goal:", "requires", "not a concept before it"),
        ("answer: 1/a + 1/b", "answer: 1/a + 1/c", "unit-fractions", "unknown name `c`"),
        ("answer: 1/a + 1/b", "answer: 2 / (a + b)", "unit-fractions", "answers are the same"),
        ("a != b", "a > 100", "unit-fractions", "never met"),
        ("What is 1/{a}", "What is 1/{z}", "unit-fractions", "unknown name in `{z}`"),
        ("id: adds-denominators", "id: other", "misconception: adds", "no misconception has"),
        ("{from: 2, to: 5}", "{from: 9, to: 5}", "from: 9", "must not be above"),
        ("title: Adding fractions", "title: Adding: fractions", "Adding: f", "not valid YAML"),
        ("title: Adding fractions", "title: *x", "*x", "aliases"),
        ("title: Fractions", "title: " + "[" * 50 + "]" * 50, "[[[", "nested"),
    ],
)
def test_a_problem_names_its_line_and_cause(old, new, line_has, cause):
    text = SAMPLE.replace(old, new)

    first = problems(text)[0]

    assert cause in first.cause
    assert line_has in text.splitlines()[first.line - 1]


def test_a_problem_in_a_concepts_own_file_names_that_file():
    Path("part.yaml").write_text("id: part\n\ntitle: Part\nquestions: none\n")

    [problem] = problems("name: a\ntitle: A\nconcepts: [part.yaml]\n")

    assert str(problem) == "part.yaml:4: `questions` must be a list"


@pytest.mark.parametrize("text", ["", "just words", "- a", "name: a\nconcepts: [../c.yaml]"])
def test_what_is_no_course_is_refused(text):
    assert problems(text)[0].file == Path("c.yaml")


def test_the_bundled_standard_asks_for_more():
    text = re.sub(r".*(feedback:|  misconception:).*\n", "", SAMPLE)

    causes = " ".join(problem.cause for problem in problems(text, strict=True))

    assert "needs `feedback`" in causes
    assert "needs a `misconception`" in causes


def test_the_bundled_standard_catches_keys_that_are_always_longest():
    question = "      - {{id: q{}, prompt: p, answer: longest, wrong: [{{answer: short}}]}}\n"
    text = SAMPLE + "".join(question.format(n) for n in range(6))

    assert any("picking the longest" in problem.cause for problem in problems(text, strict=True))
