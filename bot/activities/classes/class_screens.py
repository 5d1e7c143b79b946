"""What is said about starting, joining and running a class."""

from collections.abc import Sequence

from bot.actions import classes as actions
from bot.actions.base import Action
from bot.actions.record import OpenTeacherPages
from bot.chat.commands import shortcut
from bot.chat.days import long_day
from bot.chat.messages import Block, Button, Role
from bot.chat.text import clip, counted, paragraphs
from bot.conversation.screens import button, command_forms, form, notice
from bot.conversation.standings import join_button, what_is_shown, when
from bot.learner.class_records import Assignment, ClassMember, ClassRole, Classroom, RosterEntry
from bot.learner.profile import zone_name
from bot.services.classes import written_code

MAX_NAMES = 60
MAX_CHOICES = 20

_MUST_AGREE = "Their results will show once they agree to that, by joining again."
BINDING = "bind a class to this channel"
BIND_IN_CHANNEL = "Type that in the channel that the class should use."
GONE = "That class no longer exists."
NOT_IN_IT = "You aren't in that class."
OTHER_CLASSES = "Your other classes:"
WRONG_CODE = "No class has that code. It has nine letters and digits, like ABC-234-XYZ."
FORMS = {
    "class join CODE": "Joins a class. In its channel you need no code.",
    "class name Ada Lovelace": "Sets the name that its teachers see.",
    "class leave": "Leaves it.",
    "class new Biology 101": "Starts one. In a channel, that takes a manager.",
    "assign joins Friday 17:00 70%": "Sets work. This and the rest are for teachers.",
    "assign safety within 14 days for Ada, Bo": "A span from joining, for some people.",
    "assign extend Ada 9 March": "Gives one person longer.",
    "assign off joins": "Withdraws it.",
    "gradebook": "The results as a file. Add canvas or moodle for their layouts.",
    "class report": "Common mistakes, and questions that look broken.",
    "class people": "Who has joined, and who of those in “class expect” has not.",
    "class teacher NAME": "Or assistant, member or remove.",
    "class copy 6 September": "A class for a new term, with the dates moved.",
    "class archive": "Also reopen, rename, zone, newcode, invite, bind and unbind.",
}


def usage(slash: str) -> str:
    return command_forms(FORMS, slash)


def title(classroom: Classroom) -> str:
    return f"🎓 {classroom.name}"


def names(people: Sequence[str]) -> str:
    more = f", and {len(people) - MAX_NAMES:,} more" if people[MAX_NAMES:] else ""
    return ", ".join(people[:MAX_NAMES]) + more


def introduction(slash: str, *, archived: int) -> Block:
    text = paragraphs(
        "You aren't in a class. Join one with its code, or start one to set work and see results.",
        archived and f"To bring an archived one back, use {slash}class reopen.",
        f"For a game, add me to a channel. There {slash}quiz starts a quiz that everyone "
        f"answers, and {slash}leaderboard shows the leaders.",
    )
    return notice(
        text,
        form("Enter a code", actions.EnterClassCode()),
        form("Start a class", actions.StartClass()),
    )


def none_to_run(slash: str) -> str:
    return (
        "Only a class's teachers can do that, and you teach none. "
        f"{slash}class new NAME starts one."
    )


def in_none(slash: str) -> str:
    return f"You aren't in a class. {slash}class join CODE joins one."


def which_class(
    choices: Sequence[tuple[Classroom, Action]], question: str = "Which class?"
) -> Block:
    latest = choices[-MAX_CHOICES:]
    return notice(
        question, *(button(c.name + " (archived)" * bool(c.archived), a) for c, a in latest)
    )


def unknown_verb(verb: str, slash: str) -> str:
    return f"I don't know “{slash}class {clip(verb, 30)}”. {slash}class help lists what you can do."


def binding_needs_a_manager(slash: str) -> str:
    return (
        "Only a manager here, or a role that one has named, can give this channel a class. "
        f"Anyone can start one with {slash}class new NAME in a DM with me."
    )


def ask_for_title() -> Block:
    return notice("What is the class called?", form("Type its name", actions.StartClass()))


def ask_for_code() -> Block:
    return notice(
        "What is the class's code? Your teacher has it.",
        form("Type the code", actions.EnterClassCode()),
    )


def ask_for_name(classroom: Classroom) -> Block:
    text = "What name should your teacher see? Use the one that they have on their list."
    return notice(text, form("Type my name", actions.SetClassName(classroom.id)))


def ask_for_names(classroom: Classroom) -> Block:
    text = (
        "Send the people you expect, one a line, with any id and email: Ada Lovelace, 1815, "
        "ada@example.org"
    )
    return notice(text, _add_names(classroom))


def invitation(classroom: Classroom, slash: str) -> Block:
    writing = (
        f"I'll write to you when work is set and before it's due. {slash}class leave ends all this."
    )
    return notice(
        paragraphs(what_is_shown(classroom), writing),
        join_button(classroom),
        title=f"🎓 Join {classroom.name}?",
    )


def welcome(classroom: Classroom, slash: str) -> Block:
    """Invite someone of whom nothing is stored, so that the button must carry its command."""
    text = (
        f"Welcome! This channel has a class, {classroom.name}. "
        f"See what joining means with this button, or with {slash}class join."
    )
    return notice(text, shortcut("About joining", "class join", Role.CONTINUE))


def already_in(classroom: Classroom) -> str:
    return f"You're already in {classroom.name}."


def joined(classroom: Classroom, *, has_work: bool, in_channel: bool) -> str:
    then = (
        "Your assignments are in our DM." * in_channel if has_work else "Nothing has been set yet."
    )
    return f"🎓 You're in {classroom.name}. {then}".strip()


def renamed(classroom: Classroom, member: ClassMember) -> str:
    return f"{classroom.name} knows you as {member.name}."


def left(classroom: Classroom) -> str:
    return (
        f"You've left {classroom.name}, and its teachers no longer see your results. "
        "Your own record stays."
    )


def nothing_set(classroom: Classroom, member: ClassMember, slash: str) -> Block:
    if not member.agreed:
        return invitation(classroom, slash)
    return notice("Nothing is set for you. I'll write when something is.", title=title(classroom))


def started(classroom: Classroom, site: str | None, slash: str, *, has_web: bool) -> Block:
    text = paragraphs(
        _ways_in(classroom, site, slash),
        f"Set the first assignment with {slash}assign statistics Friday, or with the name of "
        "a deck that you've sent me.",
        not classroom.zone
        and f"Due dates are in UTC until you say where you are: {slash}class zone Berlin",
    )
    return notice(text, _add_names(classroom), *_pages(has_web), title=title(classroom))


def for_staff(
    classroom: Classroom,
    people: Sequence[ClassMember],
    assignments: Sequence[Assignment],
    site: str | None,
    slash: str,
    *,
    has_web: bool,
) -> Block:
    members = sum(each.role is ClassRole.MEMBER for each in people)
    size = f"{counted(members, 'member')} · {counted(len(assignments), 'assignment')}"
    return notice(
        paragraphs(
            size, "It is archived." if classroom.archived else _ways_in(classroom, site, slash)
        ),
        button("Common mistakes", actions.ShowMistakes("", classroom.id)),
        button("Assignments", actions.AssignCommand("", classroom.id)),
        button("Gradebook", actions.ShowGradebook("", classroom.id)),
        button("People", actions.ManageClass("people", classroom.id)),
        *_pages(has_web),
        title=title(classroom),
        why=f"{slash}class help lists the rest.",
    )


def people(
    classroom: Classroom, present: Sequence[ClassMember], absent: Sequence[RosterEntry]
) -> Block:
    def group(heading: str, listed: Sequence[str]) -> str:
        return f"{heading} ({len(listed):,}): {names(listed)}" if listed else ""

    def with_role(role: ClassRole) -> list[str]:
        return [each.name for each in present if each.role is role and each.agreed]

    text = paragraphs(
        group("Teachers", with_role(ClassRole.TEACHER)),
        group("Assistants", with_role(ClassRole.ASSISTANT)),
        group("Members", with_role(ClassRole.MEMBER)),
        group("Yet to agree to share results", [each.name for each in present if not each.agreed]),
        group("Not joined", [each.name for each in absent]),
    )
    return notice(text, _add_names(classroom), title=title(classroom))


def expected(roster: Sequence[RosterEntry]) -> str:
    absent = sorted(each.name for each in roster if not each.learner)
    still = f"Not joined ({len(absent):,}): {names(absent)}" if absent else "All have joined."
    return f"The list has {counted(len(roster), 'name')}. {still}"


def role_set(classroom: Classroom, member: ClassMember) -> str:
    return (
        f"{member.name} is now {'an' if member.role is ClassRole.ASSISTANT else 'a'} "
        f"{member.role} in {classroom.name}."
    ) + (not member.agreed and member.role is ClassRole.MEMBER) * f" {_MUST_AGREE}"


def removed(classroom: Classroom, member: ClassMember, slash: str) -> str:
    return (
        f"{member.name} is out of {classroom.name}. "
        f"To stop the old code from working, use {slash}class newcode."
    )


def unbound(classroom: Classroom) -> str:
    return f"{classroom.name} has no channel now. Its people and results are as they were."


def new_code(classroom: Classroom, site: str | None, slash: str) -> str:
    return f"The old code no longer works. {_ways_in(classroom, site, slash)}"


def retitled(classroom: Classroom) -> str:
    return f"The class is now called {classroom.name}."


def zone_set(classroom: Classroom) -> str:
    return (
        f"New due dates are in {zone_name(classroom.zone)}. "
        "Those already set are at the same moment as before."
    )


def archived(classroom: Classroom, slash: str) -> str:
    if not classroom.archived:
        return f"{classroom.name} is open again."
    return (
        f"{classroom.name} is archived. Its results are frozen, and I'll send nothing more. "
        f"{slash}gradebook still works."
    )


def how_to_copy(slash: str) -> str:
    return f"Say when the new term starts, like {slash}class copy Biology autumn 6 September"


def copied(
    old: Classroom,
    new: Classroom,
    weeks: int,
    copies: Sequence[Assignment],
    site: str | None,
    slash: str,
) -> Block:
    began = old.created.astimezone(old.tzinfo).date()
    first = min((each.due for each in copies if each.due), default=None)
    text = paragraphs(
        f"It has the same teachers and {counted(len(copies), 'assignment')}, and no members yet.",
        first
        and (
            f"The old class began on {long_day(began)}, so I've moved each date by "
            f"{counted(weeks, 'week')}. The first is {when(first, new)}."
        ),
        _ways_in(new, site, slash),
    )
    return notice(text, title=title(new))


def _ways_in(classroom: Classroom, site: str | None, slash: str) -> str:
    if not classroom.code:
        return "People come in from the course's page."
    code = written_code(classroom.code)
    link = f"\nOr they open {site}/#join={code}" if site else ""
    return f"People join by sending me `{slash}class join {code}`{link}"


def _add_names(classroom: Classroom) -> Button:
    return form("Add expected names", actions.ExpectNames(classroom.id))


def _pages(has_web: bool) -> list[Button]:
    return [button("Open the teacher's pages", OpenTeacherPages())] if has_web else []
