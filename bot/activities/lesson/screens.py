"""A lesson's opening, material and summary."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.actions import lesson as actions
from bot.chat.days import ago, past_day
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import clip, paragraphs, quoted
from bot.conversation import screens as shared
from bot.conversation.screens import button, notice, onward
from bot.conversation.state import Reading
from bot.course.figure import plot
from bot.course.model import Concept, Course, Difficulty, Misconception
from bot.course.placeholders import format_value
from bot.learner.evidence import Confidence
from bot.learner.facts import Fact, FactKind
from bot.services.recall import PickUp
from bot.services.study import LastRun, RunSummary
from bot.store.library import Edition
from bot.teaching.lesson import End, Show
from bot.teaching.preferences import Material
from bot.understanding.subjects import Subject

A_CHECK = "Of this topic's questions, this is the closest to what you asked."
CHECK_STEP = "A check on your question"
HOW_SURE = "How sure do you feel about this now?"
WHICH_COURSE = "What shall we work on?"
LESSON_FIRST = "Let's start with a lesson, so that I know what to ask."
MOVED_ON = "We've already moved on from there."
STEP_SHOWING = "That step is already showing."
QUESTION_GONE = "That question is no longer in the course."
ASKED_TO_STOP = "You asked to stop here."
COMFORT = "Misses are how I find out what to teach, and ideas often click after a sleep."
WRITTEN_BY_MODEL = "I wrote this one for you, and a second solve agreed with my answer."
FROM_THE_COURSE = "I couldn't write one that I trust just now, so this is from the course."


def opening(
    course: Course, concept: Concept, greeting: str, memories: Sequence[Fact], plan: Sequence[str]
) -> Block:
    """Open a lesson. `memories` may hold the learner's goal, and their notes on the concept."""
    lines = [greeting] if greeting else []
    lines += [f"🎯 {fact.text}" for fact in memories if fact.kind is FactKind.GOAL]
    notes = (fact for fact in memories if fact.kind is FactKind.NOTE)
    lines += [f"📝 You told me: “{clip(note.text, 200)}”" for note in notes]
    goal = f"Today's goal: {concept.goal or concept.title}."
    text = paragraphs("\n".join(lines), goal, _numbered("The plan, about five minutes:", plan))
    return notice(text, title=f"🧭 {course.title}: {concept.title}")


def welcome_back(name: str) -> str:
    return f"Welcome back, {name}." if name else "Welcome back."


def recall_question(earlier: PickUp, day: date, today: date) -> str:
    then = "Here's a check on it." if earlier.check else "Here's the lesson behind it."
    return f"💬 {past_day(day, today)} you asked “{clip(earlier.asked.text, 160)}” {then}"


def recall_run(welcome: str, last: LastRun, today: date) -> str:
    day, missed = ago(last.answers[-1].day, today), [a for a in last.answers if not a.right]
    score = f"{len(last.answers) - len(missed)} of {len(last.answers)}"
    line = f"{welcome} {day.capitalize()} you got {score} right on {', '.join(last.concepts)}."
    if last.misconception:
        name, answer = last.misconception
        return f"{line}\n⚠️ Still to beat: {name}. You said {quoted(answer.said, 70)}".strip()
    return f"{line} This one got away: {quoted(missed[-1].shown, 160)}".strip() if missed else line


def recall_episode(welcome: str, episodes: Sequence[Fact]) -> str:
    return f"{welcome} Last time: {episodes[0].text}" if episodes else ""


def resuming(concept: Concept) -> str:
    return f"Picking up {concept.title} where we left off."


def new_plan(plan: Sequence[str]) -> str:
    return _numbered("New plan:", plan)


def turning_to(concept: Concept, plan: str, why: str) -> Block:
    text = (
        f"↪️ A short detour to {concept.title}.\n\n{plan}" if plan else f"➡️ Now for {concept.title}."
    )
    return notice(text, why=why)


def question_title(number: int, difficulty: Difficulty) -> str:
    return f"❓ Question {number} · {difficulty}"


def run_title(concept: Concept) -> str:
    return f"Lesson on {concept.title}"


def summary(
    done: Subject,
    end: End,
    changed: RunSummary | None,
    following: Subject,
    coming_up: tuple[str, tuple[Button, ...]],
    *,
    can_write: bool,
) -> Block:
    outlook, offer = coming_up
    label = "Another go" if following.key == done.key else f"Next: {following.title}"
    buttons = [onward(label, actions.Learn(following.key)), *offer]
    if can_write:
        buttons.append(button("Write me a question", actions.Practise()))
    struggled = changed and not end.passed and changed.right * 2 < changed.answered
    score = shared.run_summary(changed) or "We'll pick this up when you like."
    title = f"🏁 {done.title}: {'done' if end.passed else 'enough for now'}"
    text = paragraphs(score, struggled and COMFORT, outlook)
    return Block(Kind.SUMMARY, text, title, end.why, tuple(buttons))


def practice_title(concept: Concept) -> str:
    return f"✨ Practice · {concept.title}"


def after_practice(way_on: Button) -> Block:
    return notice("What next?", way_on, button("Another", actions.Practise()))


def remark_at_reading(edition: Edition, reading: Reading, remark: actions.RemarkAtReading) -> Block:
    lead = "I didn't catch that"
    if remark.wants_hint:
        lead = "Hints come with questions, and none is open yet"
    elif remark.searched:
        lead = "I can't find that in your courses or notes"
    another = button("Try another way", actions.RateReading(reading.id, Confidence.SHAKY))
    text = f"{lead}, but we can go on, or come at this another way."
    return notice(text, _onward(edition, reading), another)


def open_reading(edition: Edition, reading: Reading) -> Block:
    """Return material with the buttons that lead on from it."""
    block = closed_reading(edition, reading)
    if reading.has_more_steps(edition.course):
        return replace(block, buttons=(_onward(edition, reading),))
    if reading.reworded:
        own = button("The course's wording", actions.ShowCourseWording(reading.id))
        block = replace(block, buttons=(own,))
    if not reading.show.rate:
        return replace(block, buttons=(*block.buttons, _onward(edition, reading)))
    levels = (
        button(level.label, actions.RateReading(reading.id, level), Role.CONFIDENCE)
        for level in Confidence
    )
    text = block.text if reading.reworded else f"{block.text}\n\n{HOW_SURE}"
    return replace(block, text=text, buttons=(*levels, *block.buttons))


def closed_reading(edition: Edition, reading: Reading) -> Block:
    """Return material as it stays in the chat afterwards."""
    show = reading.show
    if reading.reworded:
        return notice(HOW_SURE if show.rate else "Ready to go on?")
    concept = edition.course.by_id[show.concept]
    if show.material is Material.CHART:
        block = chart(edition, concept, reading.position)
    elif show.material is Material.EXAMPLE and concept.example:
        steps = enumerate(concept.example.steps[: reading.position], start=1)
        text = "\n\n".join([concept.example.problem, *(f"Step {n}: {step}" for n, step in steps)])
        block = Block(Kind.WORKED_EXAMPLE, text, title="✏️ Worked example")
    elif show.misconception:
        known = edition.course.misconceptions[show.misconception]
        block = Block(Kind.EXPLANATION, known.explanation, title=f"⚠️ {known.name}")
    else:
        block = Block(Kind.EXPLANATION, _explanation(concept, show), title=f"📖 {concept.title}")
    return replace(block, why=show.why)


def chart(edition: Edition, concept: Concept, position: int) -> Block:
    """Return a chart at one setting, with buttons for the settings on either side."""
    if concept.chart is None:
        raise LookupError(f"{concept.id} has no chart")
    figure, control = plot(concept.chart, position), concept.chart.control
    here = actions.AdjustChart(edition.id, edition.version, concept.id, position)
    buttons = tuple(
        button(f"{sign} {control.label}", replace(here, position=to), Role.ADJUST)
        for sign, to in (("−", position - 1), ("+", position + 1))
        if 0 <= to < len(control.values)
    )
    title = f"📊 {control.label}: {format_value(control.values[position])}"
    return Block(Kind.CHART, figure.caption, title=title, buttons=buttons, figure=figure)


def explanation_of_miss(concept: Concept, shown: Misconception | None) -> Block:
    texts = [shown.explanation] if shown else [each.text for each in concept.explanations]
    text = next(iter(texts), "This course has no more to say about that one.")
    return Block(Kind.EXPLANATION, text, title=f"📖 {shown.name if shown else concept.title}")


def _onward(edition: Edition, reading: Reading) -> Button:
    label = "Continue"
    if reading.has_more_steps(edition.course):
        label = "Next step" if reading.position else "First step"
    return onward(label, reading.onward(edition.course))


def _explanation(concept: Concept, show: Show) -> str:
    written = next(each for each in concept.explanations if each.style.value == show.material)
    if show.length == "short":
        return written.short or written.text
    return f"{written.text}\n\n{written.more}".strip() if show.length == "long" else written.text


def _numbered(heading: str, lines: Sequence[str]) -> str:
    return "\n".join([heading, *(f"{n}. {line}" for n, line in enumerate(lines, 1))])
