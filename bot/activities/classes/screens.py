"""A channel's report, and its shared courses."""

from collections.abc import Collection
from dataclasses import replace

from bot.actions import classes as actions
from bot.chat.messages import Block, Button, File, Role
from bot.chat.text import clip_prose, counted, paragraphs
from bot.conversation.screens import button, notice
from bot.course.model import Course
from bot.learner.quiz_records import Round
from bot.reports.drawing import draw_bars
from bot.reports.group import MIN_PEOPLE, GroupReport, Suspect, report_csv
from bot.store.library import Edition

LISTED = 5
CHARTED = 16

FLAGGED = "Thanks. It's flagged in this channel's report, without your name."
ALREADY_VOID = "That question has already been taken out."
ALREADY_SHARED = "This channel already has that course."
NOT_SHARED = "No course of that name has been shared here."
TAKEN_BACK = "That course has been taken back."
SEE_YOU = "See you in our DM."
SHARING = "share a course"
REMOVING_OTHERS = "remove someone else's course"
TOO_FEW = (
    f"Mastery and misconceptions appear once {MIN_PEOPLE} or more people have answered on a topic. "
    "With fewer, a figure could give one person away."
)
NOTES_SHARED = "Everyone here can now ask me about its notes, in their DM."


def report(group: GroupReport) -> Block:
    """Return the report with its chart, which is slow to draw."""
    quizzes = f"{group.quizzes} quiz{'' if group.quizzes == 1 else 'zes'}"
    parts = [f"{counted(group.players, 'player')} · {quizzes} · {counted(group.answers, 'answer')}"]
    files: tuple[File, ...] = ()
    if weakest := sorted(group.mastery, key=lambda figure: figure.share)[:CHARTED]:
        rows = [(figure.name, figure.share) for figure in weakest]
        chart = draw_bars("The group's mean mastery", rows)
        words = "; ".join(f"{name} {share:.0%}" for name, share in rows)
        files = (File.of("mastery.png", chart, words), File.of("report.csv", report_csv(group)))
        parts.append(f"Weakest: {weakest[0].name}, at {weakest[0].share:.0%} mastery.")
        if group.withheld:
            few = f"fewer than {MIN_PEOPLE} people have answered there"
            parts[-1] += f" I've left out {counted(group.withheld, 'topic')}: {few}."
    else:
        parts.append(TOO_FEW)
    if common := group.misconceptions[:LISTED]:
        lines = [f"{each.name} ({each.count} of {each.people} people)" for each in common]
        parts.append("\n• ".join(["Commonest misconceptions:", *lines]))
    if suspects := dict(enumerate(group.suspects[-LISTED:], 1)):
        parts.append("Questions that look broken. Voiding one takes it out of scores and records.")
        parts += [f"{n}) {_suspect(each)}" for n, each in suspects.items()]
    buttons = (_void(f"Void {n}", each.round) for n, each in suspects.items())
    return replace(notice("\n\n".join(parts), *buttons, title="📊 This channel"), files=files)


def offer_to_void(played: Round) -> Block:
    text = "Flagged. Voiding takes it out of scores and records, and I won't ask it here again."
    return notice(text, _void("Void it", played))


def voided(played: Round) -> str:
    prompt = clip_prose(played.question.prompt, 120)
    return f"🚫 Voided: “{prompt}”\nScores and records are put right."


def which_to_share(owned: Collection[Edition]) -> str:
    names = ", ".join(each.course.title for each in owned)
    return f"Name one of your own courses: {names}." if owned else "Send me a file in a DM first."


def shared(edition: Edition, slash: str) -> Block:
    course = edition.course
    size = counted(len(course.items), "card" if course.deck else "question")
    text = f"{size}, now shared here. Play it with `{slash}quiz {course.name}`"
    return notice(
        paragraphs(course.items and text, course.passages and NOTES_SHARED),
        button("Study it in my DM", actions.StudySharedCourse(edition.id), Role.CONFIRM),
        title=f"📚 {course.title}",
    )


def unshared(course: Course) -> str:
    return f"{course.title} has been taken out of this channel."


def _void(label: str, played: Round) -> Button:
    return button(label, actions.VoidQuestion(played.id), Role.CONFIRM)


def _suspect(suspect: Suspect) -> str:
    """Give a manager enough to tell a broken question from a hard one."""
    asked, signs = suspect.round.question, ["🚩 Flagged."] if suspect.flagged else []
    if right := suspect.right:
        signs.append(f"{right.count} of {right.people} were right.")
    if suspect.common_wrong_answer:
        signs.append(f"Most chose “{clip_prose(suspect.common_wrong_answer, 80)}”.")
    prompt, key = clip_prose(asked.prompt, 250), clip_prose(asked.answer, 80)
    return f"{prompt}\nKey: {key}\n{' '.join(signs)}"
