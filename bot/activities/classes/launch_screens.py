"""What is said to someone who comes in from a course's page."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions.classes import AssignCommand
from bot.actions.record import Link
from bot.chat.messages import Block
from bot.chat.text import clip, paragraphs
from bot.conversation.screens import button, notice
from bot.conversation.standings import what_is_shown
from bot.learner.class_records import ClassMember, ClassRole, Classroom
from bot.services.homework import Standing

MAX_NAMED = 3
NOT_SET_FOR_YOU = "That link's assignment has been withdrawn, or isn't set for you."
_PREVIEW = "You're in Student View, so nothing that you do here reaches a gradebook."


def first_launch(classroom: Classroom, member: ClassMember) -> Block:
    text = paragraphs(
        member.role is ClassRole.PREVIEW and f"{_PREVIEW} A student is told this:",
        what_is_shown(classroom),
        "Link your Discord or Slack account to get reminders there. Work done there counts too.",
    )
    return notice(
        text, button("Link a chat account", Link("")), title=f"🎓 Welcome to {classroom.name}"
    )


def with_others(listing: Block, others: Sequence[Standing]) -> Block:
    """Name the class's other work below the assignment that a link opened."""
    titles = ", ".join(clip(each.assignment.title, 40) for each in others[:MAX_NAMED])
    more = f" and {len(others) - MAX_NAMED} more" if others[MAX_NAMED:] else ""
    see_all = button("All my assignments", AssignCommand("", others[0].classroom.id))
    text = paragraphs(listing.text, f"Also set for you: {titles}{more}.")
    return replace(listing, text=text, buttons=(*listing.buttons, see_all))


def archived(classroom: Classroom) -> str:
    return f"{classroom.name} has been archived. You can still study, but nothing counts for it."
