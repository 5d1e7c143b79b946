"""The tutor's commands, as Discord's slash commands."""

from typing import Any

from discord import AppCommandOptionType, AppCommandType

from bot.chat.commands import COMMANDS, Command
from bot.chat.text import clip

MAX_DESCRIPTION = 100
IN_SERVERS, IN_OUR_DM = 0, 1
SERVER_INSTALL = 0


def slash_commands() -> list[dict[str, Any]]:
    """Return the payload that registers every command. Only global commands work in a DM."""
    return [_command_payload(command) for command in COMMANDS.values()]


def _command_payload(command: Command) -> dict[str, Any]:
    argument = {
        "type": AppCommandOptionType.string.value,
        "name": command.argument,
        "description": clip(command.argument_help or command.argument, MAX_DESCRIPTION),
        "required": False,
    }
    return {
        "type": AppCommandType.chat_input.value,
        "name": command.name,
        "description": clip(command.summary, MAX_DESCRIPTION),
        "options": [argument] if command.argument else [],
        "contexts": [IN_SERVERS, IN_OUR_DM],
        "integration_types": [SERVER_INSTALL],
    }
