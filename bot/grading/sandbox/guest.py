"""Runs inside the Python sandbox. This file is compiled to WebAssembly, and never imported.

It only reports values. The host compares them, so a learner's code cannot read the expected ones.
"""

import builtins
import io
import json
import random
import re
import sys
import warnings
from collections import deque
from collections.abc import Callable, Mapping, Set
from importlib import import_module
from numbers import Number
from types import ModuleType
from typing import Any, NoReturn

# There are no files at run time, so only what is imported during the build exists.
MODULES = (
    "__future__ abc array base64 bisect cmath collections contextlib copy csv dataclasses datetime "
    "decimal difflib enum fractions functools graphlib heapq itertools math operator pprint queue "
    "statistics string struct textwrap time traceback typing unicodedata weakref "
    "_strptime encodings.ascii encodings.latin_1"
)
for _name in MODULES.split():
    import_module(_name)

# On a syntax error CPython opens the named file, which would trap. This name cannot be encoded.
FILE = "<answer\ud800>"
MAX_OUTPUT = 1_000_000


class OutputLimitError(BaseException):
    """The code printed too much. A `BaseException`, so `except Exception` cannot catch it."""


class Output(io.TextIOBase):
    """A standard output that counts characters and discards them."""

    size = 0

    def write(self, text: str) -> int:
        self.size += len(text)
        if self.size > MAX_OUTPUT:
            raise OutputLimitError
        return len(text)


def _refuse(*_: object, **__: object) -> NoReturn:
    raise OSError("there are no files, keyboard, network or clock here")


def _encode(value: Any) -> Any:
    """Convert a value to JSON data, so that values that are equal in Python stay equal."""
    match value:
        case None | bool() | int() | float() | str():
            return value
        case list() | tuple() | deque():
            kind = next(kind for kind in (list, tuple, deque) if isinstance(value, kind))
            return [kind.__name__, [_encode(member) for member in value]]
        case Set():
            return ["set", [_encode(member) for member in value]]
        case Mapping():
            return ["dict", [_encode(pair) for pair in value.items()]]
        case Number() if hasattr(value, "__float__"):
            return float(value)
    fields = getattr(value, "__dict__", None)
    return [type(value).__name__, [_encode(fields) if fields else repr(value)]]


def _run_and_report(action: Callable[[], Any]) -> str:
    before = output.size
    try:
        value = action()
        shown = repr(value)[:300]
        return json.dumps(
            {"value": _encode(value), "shown": shown, "printed": output.size > before}
        )
    except OutputLimitError:
        return json.dumps({"stopped": "output"})
    except MemoryError:
        return json.dumps({"stopped": "memory"})
    except BaseException as error:
        if isinstance(error, OverflowError) and re.search("index-sized|too long", str(error)):
            return json.dumps({"stopped": "memory"})
        line, message, frame = 0, str(error), error.__traceback__
        while frame:
            line = frame.tb_lineno if frame.tb_frame.f_code.co_filename == FILE else line
            frame = frame.tb_next
        if isinstance(error, SyntaxError) and error.filename == FILE:
            line, message = error.lineno or 0, error.msg
        return json.dumps({"error": type(error).__name__, "shown": message[:300], "line": line})


output = Output()
answer = sys.modules["answer"] = ModuleType("answer")


class WitWorld:
    """The functions exported to the host. componentize-py requires this class name."""

    def load(self, code: str) -> str:
        sys.stdout = sys.stderr = output
        sys.stdin = io.StringIO()
        sys.path.clear()
        sys.meta_path[2:] = []
        random.seed(0)
        warnings.simplefilter("ignore")
        sys.maxsize = 2**63 - 1  # People use it as infinity, and WebAssembly's is only 32 bits.
        vars(builtins).update(open=_refuse, input=_refuse, exit=sys.exit, quit=sys.exit)
        for clock in ("time", "time_ns", "sleep", "monotonic", "perf_counter", "process_time"):
            setattr(sys.modules["time"], clock, _refuse)
        return _run_and_report(lambda: exec(compile(code, FILE, "exec"), vars(answer)))  # noqa: S102

    def call(self, expression: str) -> str:
        return _run_and_report(lambda: eval(expression, vars(answer)))  # noqa: S307
