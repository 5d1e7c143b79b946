"""What Slack delivers when people do things in a workspace."""

import html
import re
import time

from adapters.slack.manifest import app_manifest
from tests.rig.slack_workspace import BOT, unique


def event(team, **fields):
    ids = {"team_id": team.id, "event_id": f"Ev{unique()}", "event_time": int(time.time())}
    installed = [{"team_id": team.id, "user_id": BOT, "is_bot": True}]
    return {"type": "event_callback", "event": fields, "authorizations": installed, **ids}


def message(team, name, typed, **fields):
    where = {"channel": team.dm(name), "channel_type": "im", "user": team.user(name)}
    return event(team, type="message", ts=unique(), **where | {"text": _sent(typed)} | fields)


def file_message(team, name, filename, content, typed="", **fields):
    team.files[file := f"F{unique()}"] = content
    address = f"{team.site}/files/{team.id}/{file}"
    shared = {"name": filename, "size": len(content), "url_private_download": address}
    return message(team, name, typed, subtype="file_share", files=[shared | fields])


def member_change(team, name, **profile):
    return event(team, type="user_change", user=team.members[team.user(name, **profile)])


def home_opened(team, name):
    return event(team, type="app_home_opened", user=team.user(name), tab="home")


def command(team, name, typed, channel=None):
    user, channel = team.user(name), channel or team.dm(name)
    return {
        "command": "/tutor",
        "text": _sent(typed),
        "team_id": team.id,
        "user_id": user,
        "user_name": name,
        "channel_id": channel,
        "trigger_id": team.trigger(user),
        "response_url": team.reply_address(channel, user),
    }


def press(team, name, button):
    posted, element = button.handle
    payload = _interaction(team, name, "block_actions")
    payload |= {"actions": [element | {"action_ts": unique()}], "container": {"type": "view"}}
    if posted:
        payload["container"] = {"type": "message", "channel_id": posted.channel}
        payload["response_url"] = team.reply_address(posted.channel, team.user(name), posted)
        if not posted.only:
            thread = {"thread_ts": posted.thread} if posted.thread else {}
            payload["message"] = {"ts": posted.ts, "blocks": posted.blocks, **thread}
    return payload


def message_shortcut(team, name, channel, text):
    """Choose the app's entry in the menu of a message."""
    [shortcut] = app_manifest(None)["features"]["shortcuts"]
    return _interaction(team, name, "message_action") | {
        "callback_id": shortcut["callback_id"],
        "channel": {"id": channel},
        "message": {"ts": unique(), "text": _sent(text)},
        "response_url": team.reply_address(channel, team.user(name)),
    }


def form(team, name, typed):
    """Type into the empty field of the modal that someone has open, and send it."""
    view = team.modals[team.user(name)]
    boxes = {b["block_id"]: b["element"] for b in view["blocks"] if b["type"] == "input"}
    values = {
        block: {box["action_id"]: {"value": box.get("initial_value", typed or None)}}
        for block, box in boxes.items()
    }
    view = view | {"state": {"values": values}}
    return _interaction(team, name, "view_submission") | {"view": view}


def _interaction(team, name, kind):
    user = {"id": team.user(name), "name": name, "team_id": team.id}
    trigger = team.trigger(user["id"])
    return {"type": kind, "team": {"id": team.id}, "user": user, "trigger_id": trigger}


def _sent(typed):
    return re.sub(r"https?://\S+", r"<\g<0>>", html.escape(typed, quote=False))
