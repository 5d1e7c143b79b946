"""The Slack app manifest."""

from typing import Any

from bot.chat.commands import CARD_FORM, COMMANDS, MAKE_A_CARD
from bot.chat.text import clip

SLASH_COMMAND = "/tutor"
EVENTS_PATH = "/slack/events"
INSTALL_PATH = "/slack/install"
REDIRECT_PATH = "/slack/oauth_redirect"
MAX_USAGE_HINT = 1000

SCOPES = (
    "channels:read",
    "chat:write",
    "commands",
    "files:read",
    "files:write",
    "groups:read",
    "im:history",
    "usergroups:read",
    "users:read",
)
EVENTS = (
    "app_home_opened",
    "app_uninstalled",
    "member_joined_channel",
    "message.im",
    "tokens_revoked",
    "user_change",
)


def app_manifest(url: str | None) -> dict[str, Any]:
    """Return the manifest for HTTP mode at `url`, or for Socket Mode if there is none."""

    def url_field(field: str) -> dict[str, str]:
        return {field: url + EVENTS_PATH} if url else {}

    usage = " | ".join(command.usage("") for command in COMMANDS.values())
    command = {
        "command": SLASH_COMMAND,
        "description": "Learn, review and see how it is going",
        "usage_hint": clip(usage, MAX_USAGE_HINT),
        "should_escape": True,
    }
    return {
        "display_information": {
            "name": "Tutor",
            "description": "Five-minute lessons, and reviews just before you would forget.",
        },
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": "tutor", "always_online": True},
            "shortcuts": [
                {
                    "name": MAKE_A_CARD,
                    "type": "message",
                    "callback_id": CARD_FORM,
                    "description": "Turn this message into a flashcard",
                }
            ],
            "slash_commands": [command | url_field("url")],
        },
        "oauth_config": {
            "scopes": {"bot": list(SCOPES)},
            **({"redirect_urls": [url + REDIRECT_PATH]} if url else {}),
        },
        "settings": {
            "event_subscriptions": {"bot_events": list(EVENTS), **url_field("request_url")},
            "interactivity": {"is_enabled": True, **url_field("request_url")},
            "socket_mode_enabled": not url,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
