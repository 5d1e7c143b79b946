"""What a channel sees of a quiz. Nothing here tells who chose what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.activities.asking import pictures
from bot.activities.room.state import Quiz
from bot.activities.room.turn import RoomTurn
from bot.chat.messages import Block, Button, Countdown, Kind, Role, StoredAction
from bot.chat.text import gist, paragraphs
from bot.course.model import Course
from bot.course.question import Question
from bot.learner.play import Round, Vote
from bot.learner.profile import zone_name
from bot.reports.progress import bar
from bot.teaching.quiz import MIN_VOTERS

SECOND_VOTE = "🗣 Second vote"
TALK = (
    "You're split. Convince each other: say what you chose and why, then vote again. "
    "Points stay with your first vote."
)
RULES = (
    "Answers are private, and you can change yours until it closes. "
    "What you miss goes into your own reviews."
)


def question(turn: RoomTurn, quiz: Quiz, played: Round) -> Block:
    asked, talking = played.question, quiz.phase == "talking"
    name = "vote.again" if talking else "vote"
    ways = [
        Button(option, Role.CHOICE, StoredAction(name, played.id, str(place)))
        for place, option in enumerate(asked.options)
    ] or [Button("Type answer", Role.FORM, StoredAction(name, played.id))]
    paused = quiz.paused_with is not None
    if not quiz.terms.daily:
        controls = {"Close now": "next", **({"Resume": "resume"} if paused else {"Pause": "pause"})}
        controls |= {"Skip": "skip", "Stop": "stop"}
        ways += [_control(quiz, label, verb) for label, verb in controls.items()]
    closes = _closes(turn, quiz)
    # It goes first, so that nothing stands between a question and its options.
    status = f"🗳 {quiz.answered} answered · {'paused' if paused else f'closes {closes}'}"
    return Block(
        Kind.CHECK,
        paragraphs(status, TALK if talking else "", asked.prompt),
        title=SECOND_VOTE if talking else _title(quiz),
        why="" if quiz.asked[1:] or talking else RULES,
        buttons=tuple(ways),
        files=pictures(asked.pictures),
        countdown=None if paused else Countdown(closes, quiz.until),
    )


def closed(quiz: Quiz, played: Round) -> Block:
    if quiz.phase == "talking":
        return Block(Kind.NOTICE, f"🔒 Closed · {quiz.answered} voted again", title=SECOND_VOTE)
    return _over(quiz, played, f"🔒 Closed · {quiz.answered} answered")


def skipped(quiz: Quiz, played: Round) -> Block:
    return _over(quiz, played, "⏭ Skipped. No answers count.")


def result(quiz: Quiz, played: Round, votes: Sequence[Vote], course: Course) -> Block:
    asked = played.question
    parts = [f"✅ The answer is: {asked.answer}\n\n{asked.solution}".strip()]
    if quiz.terms.daily:  # The question itself is hours up the channel.
        parts.insert(0, asked.prompt)
    if len(votes) >= MIN_VOTERS:
        parts += [_split(asked, votes), _commonest_mistake(asked, votes, course)]
    buttons = [Button("🚩 Flag question", Role.FLAG, StoredAction("flag", played.id))]
    if quiz.terms.daily and votes:
        buttons.append(missed_button(quiz))
    return Block(
        Kind.FEEDBACK,
        paragraphs(*parts),
        title="🎲 The answer to the question of the day" if quiz.terms.daily else "",
        buttons=tuple(buttons),
        files=pictures(asked.answer_pictures),
    )


def with_more_to_come(result: Block, quiz: Quiz, seconds: int) -> Block:
    why = f"Question {len(quiz.asked) + 1} follows in {seconds} s."
    return replace(result, why=why, buttons=(*result.buttons, _control(quiz, "Next now", "next")))


def missed_button(quiz: Quiz) -> Button:
    return Button("Send me what I missed", Role.CONFIRM, StoredAction("vote.missed", quiz.id))


def _control(quiz: Quiz, label: str, verb: str) -> Button:
    return Button(label, Role.HOST, StoredAction("quiz.control", quiz.moment, verb))


def _title(quiz: Quiz) -> str:
    place = (
        "Question of the day" if quiz.terms.daily else f"{len(quiz.asked)} of {quiz.terms.length}"
    )
    return f"🎲 {place} · {quiz.topic}"


def _over(quiz: Quiz, played: Round, status: str) -> Block:
    asked = played.question
    text = f"{status}\n\n{asked.prompt}"
    return Block(Kind.CHECK, text, title=_title(quiz), files=pictures(asked.pictures))


def _closes(turn: RoomTurn, quiz: Quiz) -> str:
    if (left := (quiz.until - turn.now).total_seconds()) <= 300:
        return f"in {left:.0f} s"
    moment = quiz.until.astimezone(turn.clock)
    day = "" if moment.date() == turn.today else "tomorrow "
    return f"{day}at {moment:%H:%M} ({zone_name(turn.room.zone)})"


def _split(asked: Question, votes: Sequence[Vote]) -> str:
    # What people typed stays private, so what the course did not expect is lumped together.
    counts = Counter(vote.matched for vote in votes)
    rows = asked.options or dict.fromkeys([asked.answer, *dict(counts.most_common())])
    lines = [f"{counts[asked.answer]} of {len(votes)} were right."]
    if len(again := [vote for vote in votes if vote.second is not None]) >= MIN_VOTERS:
        right = sum(vote.second == asked.answer for vote in again)
        lines[0] += f" After talking, {right} of {len(again)} were right."
    for row in rows:
        mark = "✅" if row == asked.answer else "·"
        words = gist(row, 60) if row else "Something else"
        lines.append(f"{bar(counts[row] / len(votes))} {counts[row]} {mark} {words}")
    return "\n".join(lines)


def _commonest_mistake(asked: Question, votes: Sequence[Vote], course: Course) -> str:
    counts = Counter(vote.matched for vote in votes)
    wrong = max(asked.wrong, key=lambda each: counts[each.answer], default=None)
    if wrong is None or not counts[wrong.answer]:
        return ""
    trap = course.misconceptions.get(wrong.misconception or "")
    reason = wrong.feedback or (trap.explanation if trap else "")
    return f"⚠️ Why not “{gist(wrong.answer, 60)}”? {reason}" if reason else ""
