"""The modal behind a form button, and the App Home tab."""

from collections.abc import Sequence

from adapters.relay.labels import clip_utf16
from adapters.slack.markup import Json, context_block, plain_text
from adapters.slack.payloads import FORM, FORM_FIELD, Press
from adapters.slack.render import render_block
from bot.chat.messages import Block

MAX_TITLE = 24
MAX_FORM_TEXT = 3000
MAX_VIEW_BLOCKS = 100

HOME_FOOTER = "Lessons and replies arrive in the Messages tab."


def form(press: Press) -> Json:
    """Return the modal for a form button. It carries the button's id, so no state is kept."""
    button = press.actions[0]
    # On a phone the modal covers the question.
    question = [b for b in press.message.blocks if b.get("type") == "rich_text"]
    box = {
        "type": "plain_text_input",
        "action_id": FORM_FIELD,
        "multiline": True,
        "max_length": MAX_FORM_TEXT,
        "focus_on_load": True,
    }
    field = {"type": "input", "block_id": FORM_FIELD, "label": plain_text("Your reply")}
    return {
        "type": "modal",
        "callback_id": FORM,
        "private_metadata": press.origin.model_dump_json(),
        "title": plain_text(clip_utf16(button.text.text, MAX_TITLE) or "Type your reply"),
        "submit": plain_text("Send"),
        "close": plain_text("Cancel"),
        "blocks": [*question, field | {"element": box}],
    }


def home(sections: Sequence[Block]) -> Json:
    blocks = [
        each for block in sections for each in (*render_block(block, {}, {}), {"type": "divider"})
    ]
    return {"type": "home", "blocks": [*blocks[: MAX_VIEW_BLOCKS - 1], context_block(HOME_FOOTER)]}
