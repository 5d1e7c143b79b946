"""How an assignment, and where a member stands on it, are shown in every activity."""

from collections.abc import Sequence
from datetime import datetime

from bot.actions.classes import JoinClass, WorkOnAssignment
from bot.actions.lesson import Learn
from bot.chat.days import day_and_time, relative_day
from bot.chat.messages import Block, Button, Role
from bot.chat.text import clip, counted, paragraphs
from bot.conversation.screens import button, notice, onward
from bot.learner.class_records import Classroom, Status
from bot.learner.evidence import Answer, Grader
from bot.learner.profile import Learner, zone_name
from bot.reports.progress import bar
from bot.services.homework import Standing

MAX_LISTED = 8
MAX_BUTTONS = 4
HOW_IT_COUNTS = (
    "A question counts when you get it right with no hint, and haven't just seen its answer."
)


def when(moment: datetime, classroom: Classroom, reader: Learner | None = None) -> str:
    """Write a time in the reader's zone, or else in the class's."""
    if reader and reader.zone:
        return f"{day_and_time(moment, reader.tzinfo)} ({reader.zone_name})"
    return f"{day_and_time(moment, classroom.tzinfo)} ({zone_name(classroom.zone)})"


def what_is_shown(classroom: Classroom) -> str:
    """Say what joining a class lets its staff see."""
    in_channel = (
        " Other answers in its channel's quizzes are counted without your name, and a manager "
        "there who sets work sees whether you passed it."
    )
    to_platform = " Your scores also go to the course's gradebook."
    return (
        "Its teachers and assistants will see your name, your scores on its assignments, and your "
        "answers to their questions."
        + in_channel * bool(classroom.channel)
        + to_platform * bool(classroom.context)
        + " They never see your messages, memories or other study."
    )


def join_button(classroom: Classroom, label: str = "Join") -> Button:
    return button(label, JoinClass(classroom.id), Role.CONFIRM)


def line(standing: Standing, reader: Learner, now: datetime) -> str:
    """Give an assignment's title and date, and below that how far the member is."""
    assignment, score = standing.assignment, standing.score
    if standing.is_passed:
        percent = standing.result.score if standing.result else score.percent
        return f"✅ {assignment.title}: passed{' late' * standing.late}, with {percent}%."
    heading = f"📌 {assignment.title} has no due date."
    if standing.due:
        tense = "was" if standing.due < now else "is"
        heading = (
            f"📌 {assignment.title} {tense} due {when(standing.due, standing.classroom, reader)}."
        )
    needed = -(-score.needed * assignment.pass_mark // 100)
    if standing.status is Status.NOT_STARTED:
        return f"{heading}\nTo pass, get {needed} of {counted(score.needed, 'question')} right."
    so_far = f"{bar(score.percent / 100)} {score.earned} of {score.needed} right"
    return f"{heading}\n{so_far}, and {needed} will pass it."


def listing(
    standings: Sequence[Standing],
    reader: Learner,
    now: datetime,
    *,
    title: str = "",
    lead: str = "",
) -> Block:
    """List assignments, those still to pass first, with a way into each."""
    ordered = sorted(standings, key=lambda each: each.is_passed)
    lines = [line(each, reader, now) for each in ordered[:MAX_LISTED]]
    if rest := ordered[MAX_LISTED:]:
        lines.append(
            f"… and {len(rest)} more, of which you've passed {sum(s.is_passed for s in rest)}."
        )
    unpassed = [each for each in ordered if not each.is_passed]
    ready = [each for each in unpassed if each.to_ask][:MAX_BUTTONS]
    buttons = [
        _work_on(each, is_first=not n, alone=len(standings) == 1) for n, each in enumerate(ready)
    ]
    if unpassed and not ready:
        lines.append(_resting(unpassed[0], reader, now))
    if len(standings) == 1 and not unpassed and ordered[0].to_ask:
        buttons.append(button("Raise my score", WorkOnAssignment(ordered[0].assignment.id)))
    if len(standings) == 1 and not ready:
        buttons.append(onward("Keep studying", Learn(ordered[0].assignment.course)))
    if unshared := next((each.classroom for each in ordered if not each.agreed), None):
        lines.append(
            "So far you show only whether you finish what you accepted. "
            f"You can agree to more. {what_is_shown(unshared)}"
        )
        buttons.append(join_button(unshared, "Agree"))
    is_new = any(each.status is Status.NOT_STARTED for each in ready)
    return notice(paragraphs(lead, *lines), *buttons, title=title, why=HOW_IT_COUNTS * is_new)


def after_answer(answer: Answer, standing: Standing, *, was_passed: bool) -> str:
    """Say in a line what a right answer did for an assignment."""
    title, score = clip(standing.assignment.title, 60), standing.score
    if was_passed or not answer.right:
        return ""
    if standing.is_passed:
        return f"🎉 You've passed {title}."
    if answer.grader is Grader.SELF:
        return f"📌 You marked that one yourself, so it doesn't count for {title}."
    if answer.help:
        return f"📌 You had help, so that one doesn't count for {title}."
    if answer.key_seen or answer.previewed:
        return f"📌 You've just seen that answer, so it doesn't count for {title} yet."
    return f"📌 {title}: {score.earned} of {score.needed}."


def _work_on(standing: Standing, *, is_first: bool, alone: bool) -> Button:
    label = "Start" if standing.status is Status.NOT_STARTED else "Go on"
    role = Role.CONTINUE if is_first else Role.MENU
    return button(
        label if alone else clip(standing.assignment.title, 36),
        WorkOnAssignment(standing.assignment.id),
        role,
    )


def _resting(standing: Standing, reader: Learner, now: datetime) -> str:
    if not (until := standing.rests_until):
        return "It has no questions left that I can ask. Tell your teacher."
    zone = reader.zone or standing.classroom.zone
    clock = reader.tzinfo if reader.zone else standing.classroom.tzinfo
    local = until.astimezone(clock)
    day = relative_day(local.date(), now.astimezone(clock).date())
    return (
        "You've just seen the answers to the rest. "
        f"They can count again {day} from {local:%H:%M} ({zone_name(zone)})."
    )
