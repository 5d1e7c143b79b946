"""The YAML subset used in exports: one field per line, JSON values, and lists of such blocks.

Any YAML reader can parse it. A YAML library is not used because its output could change between
versions, and with it the commit ids, and because it takes minutes on a large deck's history.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_LINE = re.compile(r"((?:  ){0,8})(- )?(\w+):(?: (.+))?")
# JSON allows these unescaped, but YAML rejects them or reads them as line breaks.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def dump(fields: Mapping[str, Any]) -> bytes:
    """Write fields out, leaving out any that are None."""
    text = "".join(_lines(fields, "", ""))
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode()


def load(content: bytes) -> dict[str, Any]:
    """Read what `dump` wrote, or raise `ValueError`."""
    blocks: list[dict[str, Any]] = [{}]
    lists: list[list[dict[str, Any]]] = []
    for number, line in enumerate(content.decode().split("\n")[:-1], 1):
        found = _LINE.fullmatch(line)
        depth = len(found[1]) // 2 + bool(found[2]) if found else 0
        if not found or depth > (len(lists) if found[2] else len(blocks) - 1):
            raise ValueError(f"line {number} is not `name: value`")
        del blocks[depth + (not found[2]) :], lists[depth:]
        if found[2]:
            blocks.append({})
            lists[-1].append(blocks[-1])
        if found[4] is None:
            lists.append([])
        blocks[-1][found[3]] = lists[-1] if found[4] is None else json.loads(found[4])
    return blocks[0]


def _lines(fields: Mapping[str, Any], lead: str, indent: str) -> Iterator[str]:
    for name, value in fields.items():
        if value is None:
            continue
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield f"{lead}{name}:\n"
            for block in value:
                yield from _lines(block, f"{indent}- ", f"{indent}  ")
        else:
            yield f"{lead}{name}: {_as_json(value)}\n"
        lead = indent
