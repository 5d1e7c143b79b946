"""What is said about setting assignments, and what staff are shown of the results."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date, datetime

from bot.actions import classes as actions
from bot.actions.codec import encode
from bot.actions.lesson import Learn
from bot.actions.talk import ReadBack
from bot.activities.classes.class_screens import names, title
from bot.chat.days import long_day
from bot.chat.messages import Block, Button, File, Role
from bot.chat.text import clip, clip_prose, counted, paragraphs
from bot.conversation.screens import button, form, notice, onward
from bot.conversation.standings import join_button, what_is_shown, when
from bot.course.model import Item
from bot.learner.class_records import Assignment, ClassMember, Classroom, Status
from bot.learner.profile import Learner
from bot.reports.class_insights import CommonMistake, QuestionResult
from bot.reports.gradebook import LAYOUTS, Cell, Gradebook, is_known_to_moodle
from bot.services.assignments import Outline
from bot.services.class_notices import Digest
from bot.store.library import Edition

LISTED = 5
MAX_TICKS = 30

SET_BY_ANOTHER = "Only the class's teachers can withdraw work that someone else set."
ASSIGNING = "assign work"
ACCEPTED = "Accepted. See you in our DM."
ONE_COURSE_AT_A_TIME = "Those are from different courses. Assign one course's topics at a time."
NOT_ASSIGNED_NOW = "That question is no longer in any of your assignments."
VOIDED = (
    "🚫 Voided. It is out of the class's scores and its members' records until it is corrected."
)
QUIZ_ASKED = "I'm starting the quiz in the class's channel."
DUE_SOON = "⏰ Due soon"
DATE_MOVED = "📅 A new date"


def nothing_assigned(slash: str) -> str:
    return f"Nothing is assigned. A teacher can use {slash}assign statistics 1 March"


def needs_due_date(slash: str) -> str:
    return (
        f"Name the work and a due date, like {slash}assign joins Friday 17:00, or {slash}assign "
        "sql within 14 days"
    )


def unknown_subject(name: str, editions: Collection[Edition]) -> str:
    known = ", ".join(each.course.title for each in list(editions)[:20])
    return f"I have no course or topic called “{clip(name, 60)}”. You can assign: {known}."


def not_assigned(name: str) -> str:
    return f"No assignment here is called “{clip(name, 60)}”."


def which_assignment(found: Sequence[Assignment]) -> str:
    return f"Which one? There are: {'; '.join(each.title for each in found[:10])}."


def how_to_extend(slash: str) -> str:
    return f"Say who and until when, like {slash}assign extend Ada 9 March"


def which_to_extend(found: Sequence[Assignment], slash: str) -> str:
    if not found:
        return "Nothing is set for them."
    return (
        f"{which_assignment(found)}\nName it like this: "
        f"{slash}assign extend NAME on {found[0].title} to DATE"
    )


def extended(
    classroom: Classroom, assignment: Assignment, member: ClassMember, until: datetime
) -> str:
    return (
        f"{member.name} has until {when(until, classroom)} for {assignment.title}. I'll tell them."
    )


def withdrawn(assignments: Sequence[Assignment]) -> str:
    what = (
        assignments[0].title if len(assignments) == 1 else counted(len(assignments), "assignment")
    )
    return f"Withdrawn: {what}. The results are kept, and a teacher can undo this on the web."


def announcement(classroom: Classroom, outline: Outline, *, is_new: bool) -> Block:
    joining = f"Members of {classroom.name} have it in their DMs. To get it too, join the class."
    return notice(
        paragraphs(_terms(classroom, outline), f"{joining} {what_is_shown(classroom)}"),
        join_button(classroom, "Join, or see where I stand"),
        title=f"📌 {outline.assignment.title}" + ("" if is_new else " has changed"),
    )


def assigned(
    classroom: Classroom, outline: Outline, named: Sequence[ClassMember], *, is_new: bool
) -> Block:
    who = names([each.name for each in named]) if named else f"everyone in {classroom.name}"
    left_out = (
        f"⚠️ I left out {counted(outline.unmarkable, 'question')} that can't be graded: "
        "learners mark those themselves, and self-grades don't count."
    )
    lead = (
        f"Set for {who}."
        if is_new
        else "That was set already, so I've changed it and kept the results."
    )
    text = paragraphs(f"{lead} {_terms(classroom, outline)}", outline.unmarkable and left_out)
    return notice(text, title=f"📌 {outline.assignment.title}")


def accepted(edition: Edition, due: date) -> Block:
    return notice(
        f"📌 {edition.course.title} is due {long_day(due)}.", onward("Start", Learn(edition.id))
    )


def new_work(classrooms: Collection[str]) -> str:
    return f"🎓 New in {', '.join(classrooms)}"


def flagged(action: actions.FlagOwnQuestion, item: Item) -> Block:
    if action.text:
        return notice("Thanks. Your teacher will see that, without your name.")
    which = "that question" if item.draw else f"“{clip_prose(item.prompt, 80)}”"
    text = f"🚩 I've flagged {which} for your teacher, without your name."
    return notice(text, form("Say what's wrong", action))


def ask_about_assignment(action: actions.DescribeAssignment) -> Block:
    text = (
        "When is it due? Give a due date, like “Friday 17:00”, or a span, like “within 14 days”."
        if action.subject
        else "What shall I set, and when is it due? Name a course, a topic or a deck that you've "
        "sent me, like “joins by Friday”."
    )
    return notice(text, form("Type it", action))


def offer_to_assign(request: str) -> ReadBack:
    change = encode(actions.ChangeAssignments(request))
    return ReadBack(f"Set your class “{clip(request, 200)}”?", "Assign it", change)


def progress(book: Gradebook, reader: Learner, now: datetime) -> Block:
    """Show how many have passed each assignment, the next to fall due first."""
    coming = sorted(
        book.assignments, key=lambda a: (bool(a.due and a.due < now), abs((a.due or now) - now))
    )
    parts = []
    for each in coming[:LISTED]:
        column = book.column(each.id)
        lines = [f"📌 {each.title}, {_due(book.classroom, each, reader)}.", _passed(column)]
        if len(column) * len(coming[:LISTED]) <= MAX_TICKS:
            lines += [f"{'✅' if c.status is Status.PASSED else '⏳'} {m.name}" for m, c in column]
        parts.append("\n".join(lines))
    more = coming[LISTED:] and f"… and {len(coming) - LISTED} more, in the gradebook."
    gradebook = button("Gradebook", actions.ShowGradebook("", book.classroom.id))
    return notice(
        paragraphs(*parts, more), *[gradebook] * book.is_for_staff, title=title(book.classroom)
    )


def gradebook(book: Gradebook, layout: str, content: bytes) -> Block:
    lines = [f"{each.title}: {_passed(book.column(each.id))}" for each in book.assignments[-10:]]
    private = sum(not row.member.agreed for row in book.rows)
    unknown = sum(not is_known_to_moodle(row) for row in book.rows) if layout == "moodle" else 0
    text = paragraphs(
        f"{counted(len(book.rows), 'member')} · {counted(len(book.assignments), 'assignment')}",
        "\n".join(lines),
        book.absent and f"Not joined: {names([each.name for each in book.absent])}",
        private and f"Yet to agree to share their results: {private}.",
        unknown
        and (
            f"I left out {counted(unknown, 'member')} with no id or email on your list, whom "
            "Moodle would refuse."
        ),
    )
    others = [name for name in LAYOUTS if name not in (layout, "plain")]
    buttons = (
        button(f"For {n.capitalize()}", actions.ShowGradebook(n, book.classroom.id)) for n in others
    )
    file = File.of("gradebook.csv" if layout == "plain" else f"gradebook-{layout}.csv", content)
    return replace(notice(text, *buttons, title=f"📒 {book.classroom.name}"), files=(file,))


def which_layout(name: str, slash: str) -> str:
    return (
        f"I have no layout called “{clip(name, 30)}”. "
        f"Use {slash}gradebook alone, or with canvas or moodle."
    )


def mistakes(
    classroom: Classroom, common: Sequence[CommonMistake], suspects: Sequence[QuestionResult]
) -> Block:
    held = dict(enumerate([each for each in common if each.holding][:3], 1))
    parts = [f"{n}) {_mistake(each)}" for n, each in held.items()] or [
        "No common mistake shows in the class's answers."
    ]
    buttons = [b for n, each in held.items() for b in _follow_ups(classroom, each, f" {n}")]
    if faulty := dict(enumerate(suspects[:LISTED], len(held) + 1)):
        parts.append(
            "Questions that look broken. Void one, or fix its key on the web to regrade it."
        )
        parts += [f"{n}) {_suspect(each)}" for n, each in faulty.items()]
        buttons += [
            button(f"Void {n}", actions.VoidInClass(classroom.id, q.course, q.item))
            for n, q in faulty.items()
        ]
    return notice(paragraphs(*parts), *buttons, title=f"🔍 {classroom.name}")


def digest(of: Digest) -> Block:
    def group(heading: str, status: Status) -> str:
        shown = [(m, c) for m, c in of.cells if c.status is status]
        listed = [m.name + (f" ({c.score}%)" if c.score else "") for m, c in shown]
        return f"{heading}: {names(listed)}" if listed else ""

    passed = sum(cell.status is Status.PASSED for _, cell in of.cells)
    text = paragraphs(
        f"{of.classroom.name}: {passed} of {len(of.cells) + of.with_longer} passed.",
        group("Not passed", Status.IN_PROGRESS),
        group("Not started", Status.NOT_STARTED),
        of.with_longer and f"Still with time: {of.with_longer}.",
        of.not_joined and f"Expected, and not joined: {of.not_joined}.",
        of.mistake and f"The commonest mistake: {_mistake(of.mistake)}",
    )
    buttons = _follow_ups(of.classroom, of.mistake, " it") if of.mistake else []
    buttons.append(button("Gradebook", actions.ShowGradebook("", of.classroom.id)))
    return notice(text, *buttons, title=f"📒 Time is up on {of.assignment.title}")


def _due(classroom: Classroom, assignment: Assignment, reader: Learner | None = None) -> str:
    if assignment.within_days:
        return f"due within {counted(assignment.within_days, 'day')} of joining"
    return (
        f"due {when(assignment.due, classroom, reader)}" if assignment.due else "with no due date"
    )


def _terms(classroom: Classroom, outline: Outline) -> str:
    due, size = _due(classroom, outline.assignment), counted(outline.needed, "question")
    return f"{due[0].upper()}{due[1:]}. The pass mark is {outline.assignment.pass_mark}% of {size}."


def _passed(column: Sequence[tuple[ClassMember, Cell]]) -> str:
    passed = sum(cell.status is Status.PASSED for _, cell in column)
    return f"{passed} of {len(column)} passed." if column else "Nobody has it yet."


def _mistake(of: CommonMistake) -> str:
    shares = [f"{week.showed / week.tested:.0%}" for week in of.weeks[-4:]]
    since = f"{of.holding} {'has' if of.holding == 1 else 'have'} yet to get it right"
    trend = f" By week: {' → '.join(shares)}." if shares[1:] else ""
    return f"{of.name}\n{of.showed} of {of.tested} showed it, and {since}.{trend}"


def _follow_ups(classroom: Classroom, of: CommonMistake, which: str) -> list[Button]:
    assign = actions.FollowUpMistake(classroom.id, of.course, of.key)
    quiz = [button(f"Quiz on{which}", replace(assign, quiz=True))] if classroom.channel else []
    return [button(f"Assign{which}", assign, Role.CONFIRM), *quiz]


def _suspect(question: QuestionResult) -> str:
    signs = [f"🚩 {len(question.flags)}."] if question.flags else []
    signs += [f"{question.right} of {question.people} were right."] * bool(question.people)
    signs += [
        f"{each.people} said “{clip(each.said, 60)}”." for each in question.wrong[:1] if each.said
    ]
    notes = [f"“{clip(note, 150)}”" for note in question.flags if note][:2]
    key = f"Key: {clip_prose(question.key, 80)}"
    return "\n".join([clip_prose(question.prompt, 250), key, " ".join(signs), *notes])
