"""The modal behind a form button, and the App Home tab."""

from collections.abc import Sequence

from adapters.relay.labels import shortened
from adapters.slack.markup import Json, plain_text, small_print
from adapters.slack.payloads import FORM, FORM_FIELD, Press
from adapters.slack.render import lay_out
from bot.chat.messages import Block

MAX_TITLE = 24
MAX_FORM_TEXT = 3000
MAX_VIEW_BLOCKS = 100

HOME_FOOTER = "Lessons and replies arrive in the Messages tab."


def form(press: Press) -> Json:
    """Return the modal behind a button. It bears the button's id, so nothing need be remembered."""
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
        "private_metadata": press.place.model_dump_json(),
        "title": plain_text(shortened(button.text.text, MAX_TITLE) or "Type your reply"),
        "submit": plain_text("Send"),
        "close": plain_text("Cancel"),
        "blocks": [*question, field | {"element": box}],
    }


def home(sections: Sequence[Block]) -> Json:
    blocks = [each for block in sections for each in (*lay_out(block, {}, {}), {"type": "divider"})]
    return {"type": "home", "blocks": [*blocks[: MAX_VIEW_BLOCKS - 1], small_print(HOME_FOOTER)]}
