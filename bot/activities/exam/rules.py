"""What an exam rules out while it is under way. `dispatch` applies these to every event."""

from datetime import datetime

from bot.actions.base import Action, Trait
from bot.actions.questions import QuestionAction
from bot.conversation.state import State


def allows(state: State, action: Action) -> bool:
    """Tell whether an action may run now. During an exam, nothing may that could help with it."""
    if state.exam is None:
        return True
    if isinstance(action, QuestionAction) and (asked := state.question(action.question)):
        return asked.run == state.exam.run.id
    return Trait.DURING_EXAM in action.traits


def is_out_of_time(state: State, now: datetime) -> bool:
    return state.exam is not None and now >= state.exam.ends
