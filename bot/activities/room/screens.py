"""What a channel sees of a quiz. Nothing here tells who chose what."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from bot.activities.asking import pictures
from bot.activities.room.state import Quiz
from bot.activities.room.turn import RoomTurn
from bot.chat.messages import Action, Block, Button, Kind, Role
from bot.chat.text import clip, counted
from bot.course.model import Course
from bot.course.question import Question
from bot.learner.play import Round, Vote
from bot.learner.profile import zone_name
from bot.reports.progress import bar
from bot.store.rooms import Ballot
from bot.teaching.quiz import MIN_VOTERS

MEDALS = ("🥇", "🥈", "🥉")
TALK = (
    "You're split. Convince each other: say what you chose and why, then vote again. "
    "Points stay with your first vote."
)


def question(turn: RoomTurn, quiz: Quiz, played: Round) -> Block:
    asked, talking = played.question, quiz.phase == "talking"
    name = "vote.again" if talking else "vote"
    ways = [
        Button(option, Role.CHOICE, Action(name, played.id, str(place)))
        for place, option in enumerate(asked.options)
    ] or [Button("Type answer", Role.FORM, Action(name, played.id))]
    controls = {"resume": "▶ Resume"} if quiz.paused_with is not None else {"pause": "⏸ Pause"}
    controls = {} if quiz.terms.daily else controls | {"skip": "⏭ Skip", "stop": "⏹ Stop"}
    ways += [
        Button(label, Role.HOST, Action("quiz.control", played.id, verb))
        for verb, label in controls.items()
    ]
    status = f"🗳 {quiz.answered} answered · {_closes(turn, quiz)}"
    return Block(
        Kind.CHECK,
        "\n\n".join(filter(None, [TALK if talking else "", asked.prompt, status])),
        title="🗣 Second vote" if talking else _title(quiz),
        why=""
        if quiz.asked[1:] or talking
        else "Answers are private, and can be changed until it closes.",
        buttons=tuple(ways),
        files=pictures(asked.pictures),
    )


def closed(quiz: Quiz, played: Round) -> Block:
    if quiz.phase == "talking":
        return Block(Kind.NOTICE, "The second vote is closed.", title="🗣 Second vote")
    return _over(quiz, played, f"🔒 Closed · {quiz.answered} answered")


def skipped(quiz: Quiz, played: Round) -> Block:
    return _over(quiz, played, "⏭ Skipped. No answers count.")


def result(quiz: Quiz, played: Round, votes: Sequence[Vote], course: Course) -> Block:
    asked = played.question
    parts = [f"✅ The answer is: {asked.answer}\n{asked.solution}".strip()]
    if len(votes) >= MIN_VOTERS:
        parts += [_split(asked, votes), _commonest_mistake(asked, votes, course)]
        if len(again := [vote for vote in votes if vote.second is not None]) >= MIN_VOTERS:
            right = sum(vote.second == asked.answer for vote in again)
            parts.append(f"🗣 After talking, {right} of {len(again)} were right.")
    buttons = [Button("🚩 Flag question", Role.FLAG, Action("flag", played.id))]
    if quiz.terms.daily and votes:
        buttons.append(_missed(quiz))
    return Block(
        Kind.FEEDBACK,
        "\n\n".join(filter(None, parts)),
        buttons=tuple(buttons),
        files=pictures(asked.answer_pictures),
    )


def podium(
    quiz: Quiz,
    leaders: Sequence[tuple[str, int]],
    played: Sequence[Round],
    ballots: Sequence[Ballot],
    course: Course,
    note: str,
) -> Block:
    places = [
        f"{m} {name} · {n} of {len(played)}" for m, (name, n) in zip(MEDALS, leaders, strict=False)
    ]
    concept_of = {each.id: each.question.concept for each in played}
    by_concept: dict[str, list[Ballot]] = defaultdict(list)
    for ballot in ballots:
        by_concept[concept_of[ballot[1].round]].append(ballot)
    shares = {name: fmean(vote.right for _, vote in of) for name, of in by_concept.items()}
    weakest = min(shares, key=shares.__getitem__)
    lesson = f"Weakest topic: {course.by_id[weakest].title}"
    if len({player for player, _ in by_concept[weakest]}) >= MIN_VOTERS:
        lesson += f", with {shares[weakest]:.0%} right"
    parts = [
        note,
        "\n".join(places),
        f"{counted(len({player for player, _ in ballots}), 'player')}. "
        + (f"{lesson}." if shares[weakest] < 1 else "Not one wrong answer."),
    ]
    board = Button("Leaderboard", Role.MENU, Action("leaderboard"))
    text = "\n\n".join(filter(None, parts))
    return Block(Kind.SUMMARY, text, title="🏁 That's the quiz", buttons=(_missed(quiz), board))


def _missed(quiz: Quiz) -> Button:
    return Button("Send me what I missed", Role.CONFIRM, Action("vote.missed", quiz.id))


def _title(quiz: Quiz) -> str:
    place = (
        "Question of the day" if quiz.terms.daily else f"{len(quiz.asked)} of {quiz.terms.length}"
    )
    return f"🎲 {place} · {quiz.topic}"


def _over(quiz: Quiz, played: Round, status: str) -> Block:
    asked = played.question
    text = f"{asked.prompt}\n\n{status}"
    return Block(Kind.CHECK, text, title=_title(quiz), files=pictures(asked.pictures))


def _closes(turn: RoomTurn, quiz: Quiz) -> str:
    if quiz.paused_with is not None:
        return "paused"
    if (left := (quiz.until - turn.now).total_seconds()) <= 300:
        return f"closes in {left:.0f} s"
    return f"closes at {quiz.until.astimezone(turn.clock):%H:%M} ({zone_name(turn.room.zone)})"


def _split(asked: Question, votes: Sequence[Vote]) -> str:
    # What people typed stays private, so what the course did not expect is lumped together.
    counts = Counter(vote.matched for vote in votes)
    rows = asked.options or [answer for answer, _ in counts.most_common()]
    return "\n".join(
        f"{bar(counts[row] / len(votes))} {counts[row]} · {clip(row or 'Something else', 60)}"
        + (" ✅" if row == asked.answer else "")
        for row in rows
    )


def _commonest_mistake(asked: Question, votes: Sequence[Vote], course: Course) -> str:
    counts = Counter(vote.matched for vote in votes)
    wrong = max(asked.wrong, key=lambda each: counts[each.answer], default=None)
    if wrong is None or not counts[wrong.answer]:
        return ""
    trap = course.misconceptions.get(wrong.misconception or "")
    reason = wrong.feedback or (trap.explanation if trap else "")
    return f"⚠️ Why not “{clip(wrong.answer, 60)}”? {reason}" if reason else ""
