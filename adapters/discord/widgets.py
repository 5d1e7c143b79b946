"""discord.py's objects for buttons, pictures and forms.

Each view is stopped before it is sent, or discord.py would keep it for ever. Presses are read
from the raw interaction instead, which is also why buttons outlive a restart.
"""

import asyncio
from io import BytesIO

import discord
from discord import ui

from adapters.discord.render import Part
from bot.chat.messages import File, Role
from bot.chat.text import clip
from bot.reports.drawing import draw

MAX_ALT_TEXT = 1024
MAX_FORM_TITLE = 45
MAX_FORM_TEXT = 4000
MAX_QUOTED = 700


def button_view(part: Part) -> ui.View:
    view = ui.View(timeout=None)
    for index, row in enumerate(part.rows):
        for each in row:
            primary = each.button.role is Role.CONTINUE
            style = discord.ButtonStyle.primary if primary else discord.ButtonStyle.secondary
            view.add_item(
                ui.Button(style=style, label=each.label, custom_id=each.button.id, row=index)
            )
    view.stop()
    return view


async def attachments(part: Part) -> list[discord.File]:
    files = list(part.files)
    if part.figure:
        chart = await asyncio.to_thread(draw, part.figure)
        files.insert(0, File.of("chart.png", chart, part.figure.caption))
    return [
        discord.File(
            BytesIO(f.content), f.name, description=clip(f.description, MAX_ALT_TEXT) or None
        )
        for f in files
    ]


def form(pressed: str, message: discord.Message | None) -> ui.Modal:
    """Return the modal for a form button. It carries the button's id, so no state is kept."""
    title = clip(_label(pressed, message), MAX_FORM_TITLE)
    modal = ui.Modal(title=title, custom_id=pressed, timeout=None)
    # On a phone the form covers the question.
    if message and 0 < len(message.content) <= MAX_QUOTED:
        modal.add_item(ui.TextDisplay(message.content))
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", style=discord.TextStyle.paragraph, max_length=MAX_FORM_TEXT
    )
    modal.add_item(ui.Label(text="Your reply", component=box))
    modal.stop()
    return modal


def _label(pressed: str, message: discord.Message | None) -> str:
    for row in message.components if message else ():
        for child in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(child, discord.Button) and child.custom_id == pressed and child.label:
                return child.label
    return "Type your reply"
