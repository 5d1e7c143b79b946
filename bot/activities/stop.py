"""Finishing for now."""

from bot.activities import lesson, menu, review, verdicts
from bot.activities.goal import exam_results
from bot.activities.turn import Handlers, Turn
from bot.chat.messages import StoredAction
from bot.teaching.lesson import End


async def _stop(turn: Turn, _: StoredAction) -> None:
    state = turn.state
    if state.exam:
        await exam_results.finish(turn, state.exam)
        return
    if state.sitting:
        await review.finish(turn, state.sitting)
    if state.lesson:
        await lesson.finish(turn, state.lesson, End(passed=False, why="You asked to stop here."))
    for asked in list(state.questions):
        await verdicts.put_away(turn, asked)
    if not turn.changes.messages:
        hint = f" To stop reminders, use {turn.spell('reminders off')}."
        text = "Nothing is under way." + (hint if turn.learner.reminders.to else "")
        turn.tell(text, *menu.ways_on(turn))


ACTIONS: Handlers = {"stop": _stop}
