"""Our questions as Anki notes, marked up so that they come back as they left."""

from html import escape
from typing import TYPE_CHECKING

from bot.authoring.importers import limits
from bot.authoring.importers.card import Card, Option, Side
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.sides import Sides
from bot.course.model import Format
from bot.course.question import Question

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

GUID = "tutorbot:"

_KEPT = (Format.CHOICE, Format.NUMBER, Format.TEXT, Format.RECALL)


def note_of(question: Question, note: str) -> tuple[str, str]:
    """Write a question's front and back in HTML."""
    front = _part("question", question.prompt)
    if question.options:
        options = "".join(_part("option", option, "li") for option in question.options)
        front += f'<ol type="A">{options}</ol>'
    if question.hint:
        front += f"<details><summary>Hint</summary>{_part('hint', question.hint)}</details>"
    kind = question.kind if question.kind in _KEPT else Format.RECALL
    facts = f' data-kind="{kind}" data-tolerance="{question.tolerance}" data-note="{escape(note)}"'
    back = _part("answer", question.answer, facts=facts)
    back += "".join(_part("also", text) for text in question.also)
    return front, back + (_part("solution", question.solution) if question.solution else "")


def _part(name: str, text: str, tag: str = "div", facts: str = "") -> str:
    body = escape(text, quote=False).replace("\n", "<br>")
    return f'<{tag} class="{name}" style="white-space:pre-wrap"{facts}>{body}</{tag}>'


def card_of(guid: str, front: str, back: str, sides: Sides) -> Card:
    """Read such a note, which may have been rewritten in Anki since."""
    from selectolax.lexbor import LexborHTMLParser

    if len(front + back) > limits.SIDE_SOURCE:
        raise CardError(f"a side is longer than {limits.SIDE_SOURCE:,} characters")
    item_id = guid.rpartition(":")[2]
    page = LexborHTMLParser((front + back).replace("<br>", "\n"))
    parts = list(page.css("body > [class], ol > .option, details > .hint"))

    def texts(name: str) -> list[str]:
        return [part.text() for part in parts if part.attributes.get("class") == name]

    answer = page.css_first("body > .answer")
    if not answer or len(texts("question")) != 1 or _was_added_to(page.body):
        return Card(sides.html(front), sides.html(back), id=item_id)
    try:
        kind = Format(answer.attributes.get("data-kind") or "")
        tolerance = float(answer.attributes.get("data-tolerance") or 0)
    except ValueError:
        raise CardError("its kind or tolerance is damaged") from None
    return Card(
        Side(texts("question")[0]),
        Side(answer.text().replace("−", "-") if kind is Format.NUMBER else answer.text()),
        kind,
        also=tuple(texts("also")),
        wrong=tuple(map(Option, texts("option"))),
        tolerance=tolerance if kind is Format.NUMBER else None,
        hint="".join(texts("hint")),
        solution=Side("".join(texts("solution"))),
        id=item_id,
        note=answer.attributes.get("data-note") or "",
    )


def _was_added_to(body: "LexborNode | None") -> bool:
    nodes = body.iter(include_text=True) if body else ()
    return any(
        node.text().strip() and node.tag not in ("ol", "details") and "class" not in node.attributes
        for node in nodes
    )
