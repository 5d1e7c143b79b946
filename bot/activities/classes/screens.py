"""Assignments, the manager's report, and shared courses."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

from bot.actions import classes as actions
from bot.actions.goal import Plan
from bot.actions.lesson import Learn
from bot.chat.days import long_day
from bot.chat.messages import Block, Button, File, Role
from bot.chat.text import clip_prose, counted, paragraphs
from bot.conversation.channel_state import Assignment
from bot.conversation.screens import button, notice, onward
from bot.course.model import Concept, Course
from bot.learner.quiz_records import Round
from bot.reports.drawing import draw_bars
from bot.reports.group import MIN_PEOPLE, GroupReport, Suspect, as_csv
from bot.services.groups import Assignee
from bot.store.library import Edition

MAX_NAMES = 200
LISTED = 5
CHARTED = 16

NO_ASSIGNMENTS = "This channel has no assignments now."
ASSIGNMENT_GONE = "That assignment has been withdrawn."
ALREADY_ACCEPTED = "You've already accepted that one."
ACCEPTED = "Accepted. See you in our DM."
FLAGGED = "Thanks. It's flagged in this channel's report, without your name."
ALREADY_VOID = "That question has already been taken out."
ALREADY_SHARED = "This channel already has that course."
NOT_SHARED = "No course of that name has been shared here."
TAKEN_BACK = "That course has been taken back."
SEE_YOU = "See you in our DM."
REMOVING_OTHERS = "remove someone else's course"
TOO_FEW = (
    f"Mastery and misconceptions appear once {MIN_PEOPLE} or more people have answered on a topic. "
    "With fewer, a figure could give one person away."
)
NOTES_SHARED = "Everyone here can now ask me about its notes, in their DM."


def needs_due_date(slash: str) -> str:
    return f"Add a due date, like {slash}assign statistics 1 March"


def whole_courses_only(course: Course, concept: Concept, due: date, slash: str) -> str:
    whole = f"{slash}assign {course.name} {due}"
    return f"{concept.title} is one topic, and I assign whole courses: {whole}"


def assigned(assignment: Assignment, course: Course) -> Block:
    text = (
        f"Due {long_day(assignment.due)}. If you accept, I'll teach it in our DM. Whoever "
        "assigned it will see whether you finished, and nothing else about you."
    )
    return notice(text, _accept(assignment), title=f"📌 {course.title}")


def not_assigned(course: Course) -> str:
    return f"{course.title} isn't assigned here."


def withdrawn(course: Course) -> str:
    return f"The assignment of {course.title} is withdrawn."


def nothing_assigned(slash: str) -> str:
    return f"Nothing is assigned here. A manager can use {slash}assign statistics 1 March"


def assignment_status(
    assignment: Assignment, course: Course, assignees: Sequence[Assignee], viewer: str
) -> Block:
    """Show its assigner who has finished, and anyone else only how they themself stand."""
    heading = f"📌 {course.title}, due {long_day(assignment.due)}."
    if assignment.by == viewer:
        count = f"{sum(each.finished for each in assignees)} of {len(assignees)} have finished."
        lines = [heading, count if assignees else "Nobody has accepted it yet."]
        lines += [
            f"{'✅' if each.finished else '⏳'} {each.name}" for each in assignees[:MAX_NAMES]
        ]
        if assignees[MAX_NAMES:]:
            lines.append(f"… and {len(assignees) - MAX_NAMES} more")
        return notice("\n".join(lines))
    if not (own := next((each for each in assignees if each.learner == viewer), None)):
        return notice(heading, _accept(assignment))
    if own.finished:
        return notice(f"{heading} You've finished it. 🎉")
    go_on = button("Go on in my DM", actions.StudySharedCourse(assignment.course), Role.CONFIRM)
    return notice(f"{heading} You've accepted it, and have more to do.", go_on)


def assignment_in_dm(edition: Edition, due: date) -> Block:
    course = edition.course
    share = "met every card" if course.deck else "passed a lesson on each topic"
    return notice(
        f"📌 {course.title} is due {long_day(due)}. It's finished once you've {share}.",
        onward("Start", Learn(edition.id)),
        button("Plan my days", Plan(f"{course.name} by {due}")),
    )


def report(group: GroupReport) -> Block:
    """Return the report with its chart, which is slow to draw."""
    quizzes = f"{group.quizzes} quiz{'' if group.quizzes == 1 else 'zes'}"
    parts = [f"{counted(group.players, 'player')} · {quizzes} · {counted(group.answers, 'answer')}"]
    files: tuple[File, ...] = ()
    if weakest := sorted(group.mastery, key=lambda figure: figure.share)[:CHARTED]:
        rows = [(figure.name, figure.share) for figure in weakest]
        chart = draw_bars("The group's mean mastery", rows)
        words = "; ".join(f"{name} {share:.0%}" for name, share in rows)
        files = (File.of("mastery.png", chart, words), File.of("report.csv", as_csv(group)))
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


def _accept(assignment: Assignment) -> Button:
    label = "Accept: the assigner sees if I finish"
    return button(label, actions.AcceptAssignment(assignment.id), Role.CONFIRM)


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
