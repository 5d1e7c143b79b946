"""Slack's limits on Block Kit, and how a person reads blocks. Neither asks the adapter."""

import json

from tests.rig.stage import Seen, SeenButton


class RefusalError(Exception):
    """What the Web API answers with `"ok": false`."""


def length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def require(condition, error="invalid_blocks"):
    if not condition:
        raise RefusalError(error)


def check_message(text, blocks):
    require(text or blocks, "no_text")
    require(length(text) <= 4000, "msg_too_long")
    require(length(json.dumps(blocks, ensure_ascii=False)) <= 13_200, "msg_blocks_too_long")
    _check_blocks(blocks, 50)


def check_view(view):
    require(len(json.dumps(view).encode()) <= 250_000, "view_too_large")
    require(length(view.get("private_metadata", "")) <= 3000, "invalid_arguments")
    if view["type"] == "modal":
        for part in ("title", "submit", "close"):
            _check_text(view[part], 24)
    _check_blocks(view["blocks"], 100)


def pings(text, blocks):
    """Tell whether a message would notify anyone whom it names."""
    mentions = {"broadcast", "user", "usergroup", "mrkdwn", "markdown"}
    return "<!" in text or "<@" in text or any(each["type"] in mentions for each in _all(blocks))


def read(blocks, files=(), handle=None):
    """Return what a person sees. `files` finds a file's bytes by its id or its address."""
    lines, buttons, shown = [], [], []
    for block in blocks:
        match block["type"]:
            case "rich_text":
                lines += map(_read_section, block["elements"])
                links = (each.get("url") for each in _all([block]))
                shown += [files[url] for url in links if url in files]
            case "context":
                lines += (each["text"] for each in block["elements"])
            case "image":
                shown.append(files[block["slack_file"]["id"]])
            case "actions":
                buttons += (
                    SeenButton(b["text"]["text"], b["action_id"].split(":")[1], (handle, b))
                    for b in block["elements"]
                )
    return Seen("\n".join(lines), tuple(buttons), tuple(shown))


def _read_section(section):
    runs = [(run.get("text") or run["url"], run.get("style", ())) for run in section["elements"]]
    text = "".join(f"`{words}`" if "code" in style else words for words, style in runs)
    return f"```\n{text}\n```" if section["type"] == "rich_text_preformatted" else text


def _all(elements):
    for element in elements:
        yield element
        yield from _all(element.get("elements", ()))


def _check_blocks(blocks, most):
    require(len(blocks) <= most)
    for block in blocks:
        match block["type"]:
            case "rich_text":
                for each in _all([block]):
                    require(each.get("elements") or each.get("text") or each.get("url"))
                    require(length(each.get("url", "")) <= 3000)
            case "context":
                require(0 < len(block["elements"]) <= 10)
                for each in block["elements"]:
                    _check_text(each, 3000)
            case "actions":
                ids = [each["action_id"] for each in block["elements"]]
                require(0 < len(set(ids)) == len(ids) <= 25 and max(map(len, ids)) <= 255)
                for each in block["elements"]:
                    _check_text(each["text"], 75)
            case "image":
                require(0 < length(block["alt_text"]) <= 2000)
            case "input":
                _check_text(block["label"], 2000)
                require(block["element"].get("max_length", 0) <= 3000)
            case other:
                require(other == "divider")


def _check_text(text, most):
    require(text["type"] == "plain_text" and 0 < length(text["text"]) <= most)
