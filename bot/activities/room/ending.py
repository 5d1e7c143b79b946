"""The last message of a quiz: who led, and what the group should look at again."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from bot.activities.room.screens import missed_button
from bot.activities.room.state import Quiz
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import counted, gist, paragraphs
from bot.course.model import Course
from bot.course.question import Question
from bot.learner.play import Round
from bot.store.rooms import Ballot
from bot.teaching.quiz import MIN_VOTERS

MEDALS = ("🥇", "🥈", "🥉")


def podium(
    quiz: Quiz,
    ranked: Sequence[tuple[str, int]],
    played: Sequence[Round],
    ballots: Sequence[Ballot],
    course: Course,
    note: str,
) -> Block:
    places = [
        f"{medal} {name} · {points} of {len(played)}"
        for medal, (name, points) in zip(MEDALS, ranked, strict=False)
    ]
    if any(above[1] == below[1] for above, below in pairwise(ranked[: len(MEDALS) + 1])):
        places.append("Ties went to the quicker.")
    lines = [f"{counted(len({player for player, _ in ballots}), 'player')}."]
    if all(vote.right for _, vote in ballots):
        lines[0] += " Not one wrong answer."
    else:
        topic, share = _weakest(played, ballots, lambda asked: course.by_id[asked.concept].title)
        lines.append(f"Weakest topic: {topic}{share}")
        # Where all was on one topic, naming it tells the group nothing.
        if len(played) > 1 and len({each.question.concept for each in played}) == 1:
            prompt, share = _weakest(played, ballots, lambda asked: asked.prompt)
            lines.append(f"Hardest question: “{gist(prompt, 100)}”{share}")
    text = paragraphs(note, "\n".join(places), "\n".join(lines))
    board = Button("Leaderboard", Role.MENU, StoredAction("leaderboard"))
    return Block(
        Kind.SUMMARY, text, title="🏁 That's the quiz", buttons=(missed_button(quiz), board)
    )


def _weakest(
    played: Sequence[Round], ballots: Sequence[Ballot], name_of: Callable[[Question], str]
) -> tuple[str, str]:
    """Return the name with the least share right, and that share if enough are behind it."""
    names = {each.id: name_of(each.question) for each in played}
    groups: dict[str, list[Ballot]] = defaultdict(list)
    for ballot in ballots:
        groups[names[ballot[1].round]].append(ballot)
    shares = {name: fmean(vote.right for _, vote in of) for name, of in groups.items()}
    weakest = min(shares, key=shares.__getitem__)
    enough = len({player for player, _ in groups[weakest]}) >= MIN_VOTERS
    return weakest, f" ({shares[weakest]:.0%} right)" if enough else ""
