"""Finding the action of a pressed button, in the stored message that carried it."""

from contextlib import suppress
from dataclasses import dataclass

from bot.actions.base import Action, FormAction
from bot.actions.codec import UnknownActionError, decode
from bot.chat.messages import Message, Role, message_of
from bot.store.store import Store


@dataclass(frozen=True)
class Press:
    """A button that was pressed, or whose label was typed."""

    id: str
    role: Role
    action: Action
    message: Message
    owner: str | None
    """The learner whom it was sent to, or None if it was for a whole channel."""


async def find_press(store: Store, button_id: str, form_text: str = "") -> Press | None:
    """Look a button up, or return None if it is not known."""
    key = message_of(button_id)
    if not key or not (found := await store.outbox.find(key)):
        return None
    message, owner = found
    for button in message.buttons:
        if button.id == button_id:
            with suppress(UnknownActionError):
                action = decode(button.action)
                if isinstance(action, FormAction):
                    action = action.with_text(form_text)
                return Press(button_id, button.role, action, message, owner)
    return None
