"""A question at each of its stages, and the feedback on its answer."""

import re
from collections.abc import Collection, Sequence
from random import Random

from bot.actions import questions as actions
from bot.actions.classes import FlagOwnQuestion
from bot.actions.lesson import AskForExplanation
from bot.actions.library import OpenCard
from bot.actions.review import SplitCard
from bot.chat.days import interval
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import clip, paragraphs
from bot.conversation.screens import button, form, media, notice, onward
from bot.conversation.state import OpenQuestion
from bot.course.model import Format
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.grading.vocabulary import NO, YES
from bot.learner.evidence import Answer, Confidence, Grader
from bot.learner.knowledge import CourseKnowledge
from bot.services.card_memories import CardMemories
from bot.understanding.intents import Intent

MAX_QUOTED_CODE = 1000
SHORT_KEY = 3
LANGUAGES = {Format.PYTHON: "Python", Format.SQL: "SQL"}
PRAISE = ("Right.", "That's it.", "Yes.", "Exactly.", "Correct.")
HOW_TO_ANSWER = {
    Format.CHOICE: "Pick an option, or type its letter.",
    Format.MULTI: "Tick every right option and press Done, or type their letters, like A C.",
    Format.NUMBER: "Send one number, like 12.5 or 3/4.",
    Format.TEXT: "Type your answer.",
    Format.FREE: "Answer in a sentence or two.",
    Format.RECALL: "Think of the answer, then press “Show answer”.",
    Format.INTERVAL: "Send both ends, like 46.1 to 53.9.",
    Format.EXPRESSION: "Send an expression, like 2x + 1.",
    Format.SQL: "Send one SELECT query, as text or as a file.",
    Format.PYTHON: "Send the whole function, as text or as a file.",
}
SETTING_UP = "⏳ Got your code. I'm setting up Python, which takes about a minute, just this once."
CLOSED = "That question is closed, so nothing has changed."
ALREADY_CHANGED = "That one has already been changed."
ASKED_AGAIN = "⤵️ Asked again below."
LEFT = "⏸️ Left for another time."
SKIPPED = "⏭️ Skipped. It hasn't counted."
COUNTED_UNRATED = "I counted your answer without a confidence rating."
NO_CARD_FOR_NOTE = "A note goes with a card. Add it when the card comes up, or just after."
NOTES_FULL = "You have as many notes on cards as I can keep. Delete one from your memories first."
NOTHING_TICKED = "Tick at least one option first."
PASTE_TO_RUN = "Send the code to run. It won't count as your answer."
NOTHING_TO_UNDO = "There's no answer to take back. Exam and channel quiz answers are final."
NOT_THE_LAST = "That isn't your last answer any more, so nothing has changed."
STEP_RIGHT = "✅ Yes."
ALL_STEPS_RIGHT = "✅ Every step is right this time."
UNDONE = "↩️ Taken back."
RATINGS = {
    "Forgot": (False, None),
    "Hard": (True, Confidence.SHAKY),
    "Good": (True, Confidence.FAIRLY_SURE),
    "Easy": (True, Confidence.CERTAIN),
}
"""Whether each of a card's four ratings is right, and the confidence that it is kept as."""
NOTHING_TO_GO_OVER = "I have no finished question to go over just now."
HELLO_AGAIN = "This is where we'd got to."


def question(asked: OpenQuestion, lead: str, extra: tuple[Button, ...]) -> Block:
    several = "Choose all that are right." * (asked.question.kind is Format.MULTI)
    text = paragraphs(lead, asked.question.prompt, several)
    return _question(asked, text, (*_ways_to_answer(asked), *extra))


def with_result(asked: OpenQuestion, result: str) -> Block:
    """Return a question with a result in place of its buttons."""
    return _question(asked, f"{asked.question.prompt}\n\n{result}".strip(), ())


def your_answer(asked: OpenQuestion) -> str:
    if not asked.said:
        return "" if asked.question.kind is Format.RECALL else "You didn't know this one."
    if asked.question.kind.executed:
        return f"You answered:\n{_fenced(asked.question, asked.said[:MAX_QUOTED_CODE])}"
    return f"You answered: {clip(asked.said, 300)}"


def marked_answer(asked: OpenQuestion, *, right: bool) -> str:
    return f"{'✅' if right else '❌'} {your_answer(asked)}"


def has_hint(asked: OpenQuestion) -> bool:
    key = asked.question.answer
    is_a_word = asked.question.kind is Format.TEXT and key[0].isalpha() and len(key) > SHORT_KEY
    is_given = asked.question.hint or asked.question.kind.executed
    return bool(is_given) or (is_a_word and key.casefold() not in YES | NO)


def hint(asked: OpenQuestion) -> Block:
    """Return the next hint, or else the last one again."""
    steps = _hints(asked.question)
    shown = min(asked.hints, len(steps) - 1)
    more = (
        [button("Another hint", actions.ShowHint(asked.id), Role.HINT)]
        if steps[shown + 1 :]
        else []
    )
    return notice(f"🔎 {steps[shown]}", *more)


def _hints(asked: Question) -> list[str]:
    """List the question's own hint. For code, a third and then two thirds of a solution follow."""
    if not asked.kind.executed:
        return [asked.hint or f"It starts with “{asked.answer[0]}”."]
    parts = re.findall(r".+\n?" if "\n" in asked.answer.strip() else r"\S+\s*", asked.answer)
    starts = ("".join(parts[: len(parts) * third // 3]) for third in (1, 2))
    code = (f"One way starts:\n{_fenced(asked, each + '…')}" for each in starts if each)
    return [*filter(None, [asked.hint]), *dict.fromkeys(code)] or ["Start from the example."]


def no_hint(asked: OpenQuestion) -> Block:
    skip = button("Skip it", actions.SkipQuestion(asked.id))
    give_up = button("Show the answer", actions.GiveUp(asked.id), Role.REVEAL)
    return notice("I have no hint for this one, but a guess is fine.", skip, give_up)


def follow_up(asked: OpenQuestion) -> Block:
    """Ask for what an answer still needs: a confidence or a self-grade."""
    if asked.stage != "confidence":
        return _self_grade(asked)
    levels = (
        button(level.label, actions.RateConfidence(asked.id, level), Role.CONFIDENCE)
        for level in Confidence
    )
    stop = button("Stop asking this", actions.StopAskingConfidence(asked.id))
    return notice("Before I tell you: how sure are you?", *levels, stop)


def ended_follow_up(asked: OpenQuestion, text: str, *buttons: Button) -> Block:
    files = media(asked.question.answer_pictures, asked.question.answer_audio)
    return Block(
        Kind.NOTICE, text, buttons=buttons, files=files if asked.stage == "self-grade" else ()
    )


def rated(confidence: Confidence) -> str:
    return f"How sure were you? {confidence.label}."


def key_and_solution(asked: Question) -> str:
    return paragraphs(f"{_key(asked)}\n{asked.solution}".strip(), asked.passage)


def solution_again(asked: OpenQuestion) -> Block:
    """Set a question beside what was said, what that mistake is, and the solution."""
    question = asked.question
    mistake = next((each.feedback for each in question.wrong if each.answer == asked.said), "")
    said = paragraphs(your_answer(asked), mistake) if asked.said else ""
    buttons = [_step_by_step(question)] if question.steps else []
    text = paragraphs(question.prompt, said, key_and_solution(question))
    return notice(text, *buttons, title="🔎 The last question")


def _step_by_step(asked: Question) -> Button:
    return button("Step by step", actions.WalkThrough((*asked.steps, ("the answer", asked.answer))))


def changed_verdict(answer: Answer, *, right: bool, is_assigned: bool) -> Block:
    text = f"Changed: that now counts as {'right' if right else 'wrong'}, as marked by you."
    if not is_assigned:
        return notice(text)
    text += " Your assignment keeps my mark. If the key is wrong, flag it for your teacher."
    return notice(text, flag_button(answer))


def not_an_answer(asked: OpenQuestion, intent: Intent) -> Block:
    """Reply to talk at an open question. Nothing here may reveal its key."""
    how, give_up = HOW_TO_ANSWER[asked.question.kind], actions.GiveUp(asked.id)
    ways = [button("Skip it", actions.SkipQuestion(asked.id))]
    if asked.asker.gives_help:
        ways.append(button("Show the answer", give_up, Role.REVEAL))
        if has_hint(asked):
            ways.insert(0, button("Hint", actions.ShowHint(asked.id), Role.HINT))
    match intent:
        case Intent.ASK | Intent.LOST | Intent.HINT | Intent.DONT_KNOW if (
            not asked.asker.gives_help
        ):
            return notice(f"I can't help during the exam, but we'll go over it afterwards. {how}")
        case Intent.ASK:
            text = (
                "I have nothing on that which wouldn't give this away. The question is still open."
            )
        case Intent.ABOUT_QUESTION:
            text = f"The question is all that I have to go on. {how}{_what_counts(asked.question)}"
        case Intent.LOST:
            text = "No problem. The question is still open, and here are some ways on."
        case Intent.DONT_KNOW:
            text = "I can show it. It then counts as not known, so it'll come back."
        case Intent.SIGH:
            text = "This one's a pain, I know. A guess is fine, and so is leaving it for later."
        case Intent.HOLD | Intent.ACKNOWLEDGE | Intent.THANKS | Intent.ASIDE:
            return notice(f"Take your time. {how}")
        case _:
            return notice(f"I couldn't read that as an answer, so it hasn't counted. {how}")
    return notice(text, *ways)


def _what_counts(asked: Question) -> str:
    if asked.kind is Format.TEXT and not asked.exact:
        return " Capitals and small typos don't matter."
    return " You can overrule me if I mark it unfairly." if asked.kind is Format.NUMBER else ""


def unasked_code(name: str, kind: Format) -> str:
    return f"“{clip(name, 60)}” looks like {LANGUAGES[kind]}, but no open question asks for it."


def unopened_file(name: str, fault: str) -> str:
    return f"I couldn't open “{clip(name, 60)}”: {fault}."


def not_utf8(name: str) -> str:
    return f"“{clip(name, 60)}” isn't UTF-8 text. Save it as that, or paste the code here."


def no_code(name: str, kind: Format) -> str:
    return f"I found no {LANGUAGES[kind]} in “{clip(name, 60)}”, so it hasn't counted."


def feedback(
    asked: OpenQuestion,
    answer: Answer,
    grade: Grade,
    knowledge: CourseKnowledge,
    rng: Random,
    *,
    can_explain: bool,
) -> Block:
    """Give the verdict. `knowledge` already includes the answer."""
    parts = _verdict(asked.question, answer, grade, rng)
    if answer.right and answer.confidence is Confidence.NO_IDEA:
        parts.append("Since that was a guess, I'll ask it again soon.")
    tested = knowledge.ledger.get(asked.question.tested_misconception or "")
    if tested and tested.resolved_by == answer.id:
        parts.append("🎉 That trap caught you before, and this time you walked past it.")
    self_graded, buttons = answer.grader is Grader.SELF, []
    typed = answer.said and not asked.question.options
    if typed and not answer.right and not self_graded:
        buttons.append(button("I was right", actions.Dispute(answer.id), Role.DISPUTE))
    if answer.right and answer.grader is Grader.MODEL:
        buttons.append(button("I was wrong", actions.Dispute(answer.id, right=False), Role.DISPUTE))
    if not answer.right and asked.question.steps:
        buttons.append(_step_by_step(asked.question))
    if not answer.right and can_explain and not asked.asker.explains_misses:
        buttons.append(button("Explain", AskForExplanation(answer.id)))
    if not answer.right and not self_graded:
        buttons += _card_buttons(asked)
    if not answer.right and asked.purpose in ("review", "new"):
        buttons.append(form("Add a note", actions.AddMnemonic(*asked.key)))
    if asked.asker.gives_help:
        buttons.append(undo_button(asked))
    return Block(
        Kind.FEEDBACK,
        "\n\n".join(part.strip() for part in parts if part),
        verdict=answer.verdict,
        buttons=tuple(buttons),
        files=()
        if self_graded
        else media(asked.question.answer_pictures, asked.question.answer_audio),
    )


def undo_button(asked: OpenQuestion) -> Button:
    return button("Undo", actions.UndoAnswerTo(asked.id), Role.UNDO)


def flag_button(answer: Answer) -> Button:
    return button("🚩 Flag question", FlagOwnQuestion(answer.course, answer.item), Role.FLAG)


def next_review(days: int) -> str:
    return "Next review: tomorrow." if days <= 1 else f"Next review: in {interval(days)}."


def leech(asked: OpenQuestion, lapses: int) -> tuple[str, list[Button]]:
    text = (
        f"🐛 You've now forgotten this card {lapses} times. Rewording it, splitting it up or "
        "adding a note usually does more than repeating it. Or suspend it for now."
    )
    split = [form("Split it", SplitCard(*asked.key))] if asked.card else []
    return text, [button("Fix or suspend", OpenCard(*asked.key)), *split]


def ran(output: str | None, kind: Format) -> Block:
    if output is None:
        return notice(f"I found no {LANGUAGES[kind]} in that.")
    return notice(output, title="▶️ Run", why="This was only a run, so it hasn't counted.")


def right_so_far(asked: OpenQuestion) -> Block:
    steps, done = asked.question.steps, asked.steps_done
    then = f"Next, find {steps[done][0]}." if steps[done:] else "What's the last step?"
    why = "It hasn't counted yet. If that was your final answer, send it again."
    return notice(f"👍 Right so far: that's {steps[done - 1][0]}. {then}", why=why)


def ask_for_step(walk: actions.WalkThrough, lead: str) -> Block:
    text = f"{lead} Step {walk.at + 1} of {len(walk.steps)}: what is {walk.steps[walk.at][0]}?"
    return notice(text.strip(), form("Type it", walk))


def failed_step(steps: Sequence[tuple[str, str]], at: int) -> str:
    """Name the step that went wrong, and give the values from there on."""
    rest = (f"• {name[0].upper()}{name[1:]}: {value}" for name, value in steps[at:])
    return "\n".join([f"🔍 Step {at + 1} is the one to look at. From there it goes:", *rest])


def try_again(asked: OpenQuestion, grade: Grade) -> Block:
    """Say what went wrong with some code, and nothing of the solution."""
    aimed = grade.known_wrong.feedback if grade.known_wrong else ""
    text = paragraphs("🔧 Not yet.", grade.notes, aimed, "Fix it and send it again.")
    return notice(text, *_ways_to_answer(asked))


def card_memories(asked: OpenQuestion, known: CardMemories, withheld: Collection[str]) -> list[str]:
    """Show the learner's note, and a mix-up's cards side by side, but no card in `withheld`."""
    parts, note, mix_up = [], known.note, known.mix_up
    if note and (note.course, note.item) == asked.key:
        parts.append(f"🪢 Your note: {note.value}")
    elif note and note.item not in withheld:
        parts.append(f"🪢 Your note on a card like it, {note.text}")
    if mix_up and mix_up.other.id not in withheld:
        lead = "You've mixed these two up before:"
        if mix_up.just_now and mix_up.times == 1:
            lead = "That's the answer to another card. Side by side:"
        elif mix_up.just_now:
            lead = f"You've now mixed these two up {mix_up.times} times:"
        cards = (mix_up.missed, mix_up.other)
        lines = (f"• {clip(each.prompt, 200)} → {clip(each.answer, 200)}" for each in cards)
        parts.append("\n".join([f"🔀 {lead}", *lines]))
    return parts


def ask_for_mnemonic(prompt: str) -> str:
    return f"What helps you remember “{clip(prompt, 120)}”? I'll show it if you miss that card."


def mnemonic_kept(prompt: str) -> str:
    return f"🪢 Kept with “{clip(prompt, 120)}”. I'll show it if you miss that card or one like it."


def mnemonic_too_long(most: int) -> str:
    return f"A note holds {most:,} characters, so I haven't kept that. Shorten it?"


def _verdict(asked: Question, answer: Answer, grade: Grade, rng: Random) -> list[str]:
    if answer.grader is Grader.SELF:
        missed = ["Thanks for being honest. It'll be back.", asked.passage]
        return ["✅ Counted as right."] if answer.right else missed
    if grade.notes and answer.grader is Grader.MODEL:
        heading = "✅ That covers it." if answer.right else "❌ Not all there yet."
        return [f"{heading}\n{grade.notes}", f"A good answer: {asked.answer}"]
    if answer.right:
        other_code = asked.kind.executed and grade.said.split() != asked.answer.split()
        praise = f"✅ {rng.choice(PRAISE)} {asked.solution}"
        return [praise, grade.notes, _key(asked) if other_code else ""]
    aimed = grade.known_wrong.feedback if grade.known_wrong else ""
    lead = f"❌ Not quite. {aimed}" if grade.said else "That's fine: now you'll know."
    return [lead, grade.notes, key_and_solution(asked)]


def _key(asked: Question) -> str:
    """Write out the key, with the rubric if there is one."""
    if asked.kind.executed:
        return f"One way to write it:\n{_fenced(asked, asked.answer)}"
    if not asked.rubric:
        return f"The answer is: {asked.key}"
    points = "\n• ".join(["What to look for:", *asked.rubric])
    return f"A good answer: {asked.answer}\n\n{points}"


def _fenced(asked: Question, code: str) -> str:
    return f"```{asked.kind}\n{code.replace('```', '` ` `').strip()}\n```"


def _question(asked: OpenQuestion, text: str, buttons: tuple[Button, ...]) -> Block:
    kind = Kind.FREE_RESPONSE if asked.question.kind is Format.FREE else Kind.CHECK
    files = media(asked.question.pictures, asked.question.audio)
    return Block(kind, text, asked.title, asked.why, buttons, files=files)


def _ways_to_answer(asked: OpenQuestion) -> list[Button]:
    if asked.question.kind is Format.RECALL:
        return [onward("Show answer", actions.TurnCard(asked.id))]
    options, kind = list(enumerate(asked.question.options)), asked.question.kind
    if kind is Format.MULTI:
        buttons = [_toggle(asked, *each) for each in options]
        buttons.append(button("Done", actions.ConfirmOptions(asked.id), Role.CONFIRM))
    elif options:
        buttons = [button(o, actions.ChooseOption(asked.id, at), Role.CHOICE) for at, o in options]
    else:
        buttons = [form("Type answer", actions.TypeAnswer(asked.id))]
    if kind.executed and asked.asker.gives_help:
        buttons.append(form("Run", actions.TryCode(asked.id)))
    if asked.question.hint or (kind.executed and asked.asker.gives_help):
        buttons.append(button("Hint", actions.ShowHint(asked.id), Role.HINT))
    return [*buttons, button("I don't know", actions.GiveUp(asked.id), Role.REVEAL)]


def _toggle(asked: OpenQuestion, place: int, option: str) -> Button:
    is_ticked = place in asked.ticked
    toggle = actions.ToggleOption(asked.id, place, on=not is_ticked)
    return button("✅ " * is_ticked + option, toggle, Role.TOGGLE)


def _card_buttons(asked: OpenQuestion) -> list[Button]:
    return [button("Fix or suspend", OpenCard(*asked.key))] if asked.card else []


def _self_grade(asked: OpenQuestion) -> Block:
    right, wrong = actions.SelfGrade(asked.id, right=True), actions.SelfGrade(asked.id, right=False)
    marks = {"I had it": right, "Only partly": wrong, "I missed it": wrong}
    prompt = "How does yours compare?"
    if asked.question.kind is Format.RECALL:
        gaps = [f" · {interval(days)}" for days in asked.intervals] or [""] * len(RATINGS)
        marks = {
            name + gap: actions.SelfGrade(asked.id, *rating)
            for (name, rating), gap in zip(RATINGS.items(), gaps, strict=True)
        }
        prompt = f"{asked.question.solution}\n\nHow well did you remember it?".strip()
    buttons = (button(label, action, Role.GRADE) for label, action in marks.items())
    return Block(
        Kind.FEEDBACK,
        f"{_key(asked.question)}\n\n{prompt}",
        files=media(asked.question.answer_pictures, asked.question.answer_audio),
        verdict="unsure",
        buttons=(*buttons, *_card_buttons(asked)),
    )
