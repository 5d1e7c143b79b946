from io import BytesIO

import pytest
from PIL import Image

from bot.authoring.importers.sides import SideRenderer
from tests.rig.packages import picture

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">{}</svg>'


def opened(media, side):
    (digest,) = side.pictures
    return Image.open(BytesIO(media[digest])).convert("RGB")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<div>one</div><div><b>two</b>&nbsp;&amp; three</div>", "one\ntwo & three"),
        ("<ol><li>a</li><li>b<ul><li>c</li></ul></li></ol>", "1. a\n2. b\n  • c"),
        ("H<sub>2</sub>O and x<sup>2</sup>", "H₂O and x²"),
        ("<pre>if a:\n    b</pre>", "```\nif a:\n    b\n```"),
        ("<table><tr><td>a<td>b<tr><td>1<td>2</table>", "a | b\n1 | 2"),
        ('a<script>b</script><style>c</style><i style="display:none">d</i>', "a"),
        ("1 < 2, for $5 or $6", "1 < 2, for $5 or $6"),
        (r"\(\alpha_1 \le \sqrt{x^2+1}\)", "α₁ ≤ √(x² + 1)"),
        (r"[$]\frac{a+b}{2}[/$]", "(a + b)/2"),
        (r"So \[x \in \mathbb{R}\] holds", "So\nx ∈ ℝ\nholds"),
        (r"\(\newcommand{\E}[1]{\operatorname{E}[#1]}\)\(\E{X}\)", "E[X]"),
        (r"[latex]Let $n$ be \textbf{odd}[/latex]", "Let n be odd"),
        (r"\(\ce{2H2 + O2 -> 2H2O}\), \(\ce{SO4^2-}\)", "2H₂ + O₂ → 2H₂O, SO₄²⁻"),
    ],
)
def test_markup_becomes_chat_text(html, text):
    side = SideRenderer({}).html(html)

    assert (side.text, side.pictures, side.warnings) == (text, (), ())


def test_a_formula_that_reads_badly_on_a_line_is_drawn_too(caplog):
    media = {}
    side = SideRenderer(media).html(r"\(\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}\)")

    assert side.text == "(1, 2; 3, 4)"
    assert opened(media, side).convert("L").getextrema() == (0, 255)
    assert not caplog.records


def test_a_macro_that_never_ends_is_left_as_written():
    side = SideRenderer({}).html(r"\(\def\a{\a\a}\a\)")

    assert side.text == r"\def\a{\a\a}\a"
    assert "shown partly as LaTeX" in side.warnings[0]


def test_an_svg_picture_is_drawn_without_the_files_that_it_names(tmp_path):
    (file := tmp_path / "red.png").write_bytes(picture("red"))
    parts = f'<rect width="2" height="2" fill="blue"/><image x="2" width="2" href="{file}"/>'
    media = {}

    drawn = opened(
        media, SideRenderer(media, lambda _: SVG.format(parts).encode()).picture("a.svg")
    )

    assert drawn.size == (640, 320)
    assert [drawn.getpixel((x, 160)) for x in (160, 480)] == [(0, 0, 255), (255, 255, 255)]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("http://127.0.0.1/a.png", picture(), "is on the web, and is not fetched"),
        ("a.png", None, "is not in the file"),
        ("a.png", picture()[:50], "is damaged"),
        ("a.png", b"#!/bin/sh", "is not PNG"),
        ("a.svg", f'<!DOCTYPE s [<!ENTITY a "b">]>{SVG}'.encode(), "damaged SVG"),
    ],
    ids=["web", "missing", "cut short", "no picture", "entities"],
)
def test_a_picture_that_cannot_be_used_is_reported(name, content, reason):
    side = SideRenderer({}, lambda _: content).html(f'Look <img src="{name}">')

    assert (side.text, side.pictures) == ("Look", ())
    assert reason in side.warnings[0]
