"""A course's explanations, examples and charts, as blocks."""

from dataclasses import replace

from bot.activities.asking import confidence_buttons
from bot.activities.state import Reading
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.course.figure import plot
from bot.course.model import Concept
from bot.course.placeholders import spell
from bot.learner.evidence import Confidence
from bot.store.library import Edition
from bot.teaching.lesson import Show
from bot.teaching.preferences import Material

HOW_SURE = "How sure do you feel about this now?"


def first_position(edition: Edition, show: Show) -> int:
    chart = edition.course.by_id[show.concept].chart
    return chart.control.first if chart and show.material is Material.CHART else 0


def has_more_steps(edition: Edition, reading: Reading) -> bool:
    example = edition.course.by_id[reading.show.concept].example
    is_example = reading.show.material is Material.EXAMPLE
    return is_example and example is not None and reading.position < len(example.steps)


def onward(edition: Edition, reading: Reading) -> Button:
    """Return the button for an example's next step, or else for whatever follows."""
    if has_more_steps(edition, reading):
        step = StoredAction("lesson.step", reading.id, str(reading.position))
        return Button("Next step" if reading.position else "First step", Role.CONTINUE, step)
    return Button("Continue", Role.CONTINUE, StoredAction("lesson.continue", reading.id))


def rating(reading: Reading, confidence: Confidence) -> StoredAction:
    return StoredAction("lesson.rate", reading.id, str(confidence.value))


def another_way(reading: Reading) -> Button:
    return Button("Try another way", Role.MENU, rating(reading, Confidence.SHAKY))


def waiting(edition: Edition, reading: Reading) -> Block:
    """Return material with the buttons that lead on from it."""
    block = finished(edition, reading)
    if has_more_steps(edition, reading):
        return replace(block, buttons=(onward(edition, reading),))
    if reading.worded:
        own = Button("The course's wording", Role.MENU, StoredAction("wording.course", reading.id))
        block = replace(block, buttons=(own,))
    if reading.show.rate:
        text = block.text if reading.worded else f"{block.text}\n\n{HOW_SURE}"
        buttons = (*confidence_buttons("lesson.rate", reading.id), *block.buttons)
        return replace(block, text=text, buttons=buttons)
    return replace(block, buttons=(*block.buttons, onward(edition, reading)))


def finished(edition: Edition, reading: Reading) -> Block:
    """Return material as it stays in the chat afterwards."""
    show = reading.show
    if reading.worded:
        return Block(Kind.NOTICE, HOW_SURE if show.rate else "Ready to go on?")
    concept = edition.course.by_id[show.concept]
    if show.material is Material.CHART:
        block = chart(edition, concept, reading.position)
    elif show.material is Material.EXAMPLE and concept.example:
        steps = enumerate(concept.example.steps[: reading.position], start=1)
        text = "\n\n".join([concept.example.problem, *(f"Step {n}: {step}" for n, step in steps)])
        block = Block(Kind.WORKED_EXAMPLE, text, title="✏️ Worked example")
    elif show.misconception:
        trap = edition.course.misconceptions[show.misconception]
        block = Block(Kind.EXPLANATION, trap.explanation, title=f"⚠️ {trap.name}")
    else:
        block = Block(Kind.EXPLANATION, _explanation(concept, show), title=f"📖 {concept.title}")
    return replace(block, why=show.why)


def chart(edition: Edition, concept: Concept, position: int) -> Block:
    """Return a chart at one setting, with buttons for the settings on either side."""
    if concept.chart is None:
        raise LookupError(f"{concept.id} has no chart")
    figure, control = plot(concept.chart, position), concept.chart.control
    ref = f"{edition.id}/{edition.version}/{concept.id}"
    buttons = tuple(
        Button(f"{sign} {control.label}", Role.ADJUST, StoredAction("lesson.chart", ref, str(to)))
        for sign, to in (("−", position - 1), ("+", position + 1))
        if 0 <= to < len(control.values)
    )
    title = f"📊 {control.label}: {spell(control.values[position])}"
    return Block(Kind.CHART, figure.caption, title=title, buttons=buttons, figure=figure)


def _explanation(concept: Concept, show: Show) -> str:
    written = next(each for each in concept.explanations if each.style.value == show.material)
    if show.length == "short":
        return written.short or written.text
    return f"{written.text}\n\n{written.more}".strip() if show.length == "long" else written.text
