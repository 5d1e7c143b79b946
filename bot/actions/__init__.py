"""Plain data: everything that the tutor can be asked to do, in one module an activity."""

# Importing a module enters its actions in `base.ACTIONS`, by which stored ones are decoded.
from bot.actions import (  # noqa: F401
    classes,
    exam,
    goal,
    lesson,
    library,
    menu,
    quiz,
    record,
    reminders,
    review,
    talk,
)
