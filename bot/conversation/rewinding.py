"""Rewinds the stored state of DMs and channels, to repair a wrong clock."""

from datetime import datetime, timedelta

from bot.conversation.channel_state import CHANNEL_STATE
from bot.conversation.state import STATE
from bot.learner.profile import Learner
from bot.learner.rewinding import MAX_AHEAD, capped

_LONGEST_WAIT = timedelta(days=7) + MAX_AHEAD
"""Every schedule comes round within a week."""


def rewound_dm(stored: str, learner: Learner, to: datetime) -> tuple[str, datetime | None]:
    """Return a DM's state and timer. An exam that began on the wrong date runs out."""
    state = capped(STATE.load(stored), to, keep=("ends",))
    for activity in (state.lesson, state.sitting, state.exam):
        if activity:
            activity.run.day = min(activity.run.day, learner.day(to))
    if state.exam and state.exam.ends > to + MAX_AHEAD:
        state.exam.ends = to
    return STATE.dump(state), state.wake_at


def rewound_channel(stored: str, to: datetime) -> tuple[str, datetime | None] | None:
    """Return a channel's state and timer, or None if nothing in it waits for a wrong date."""
    state = CHANNEL_STATE.load(stored)
    quizzes = [each for each in state.quizzes if each.until > to + MAX_AHEAD]
    schedules = [each for each in state.schedules if each.next_at > to + _LONGEST_WAIT]
    for quiz in quizzes:
        quiz.until, quiz.round = to, capped(quiz.round, to)
    for schedule in schedules:
        schedule.move_past(to, state.tzinfo)
    return (CHANNEL_STATE.dump(state), state.wake_at) if quizzes or schedules else None
