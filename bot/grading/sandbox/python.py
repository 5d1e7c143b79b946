"""Runs each Python program in a new WebAssembly instance with no access to the host."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import wasmtime
from wasmtime.component import Component, Linker

from bot.grading.sandbox.component import compiled_path, make_engine
from bot.grading.sandbox.protocol import serve

FUEL = 8_000_000_000
MEMORY_BYTES = 128 << 20
MAX_REPLY = 4_000_000


def main(cache: Path) -> None:
    engine, file = make_engine(), compiled_path(cache)
    try:
        component = Component.deserialize_file(engine, str(file))
    except wasmtime.WasmtimeError:
        # It is missing, damaged or made for another processor. The parent will rebuild it.
        file.unlink(missing_ok=True)
        return
    linker = Linker(engine)

    def run(request: Any) -> Iterator[str]:
        with wasmtime.Store(engine) as store:
            store.set_limits(memory_size=MEMORY_BYTES)
            store.set_fuel(FUEL)
            instance = linker.instantiate(store, component)
            for name, text in [("load", request["code"]), *(("call", c) for c in request["calls"])]:
                function = instance.get_func(store, name)
                assert function  # noqa: S101
                try:
                    reply = function(store, text)
                    function.post_return(store)
                except wasmtime.WasmtimeError as trap:
                    yield json.dumps({"stopped": _stop_reason(str(trap))})
                    return
                if len(reply) > MAX_REPLY or not (reply.isascii() and reply.isprintable()):
                    reply = json.dumps({"stopped": "size"})
                yield reply
                if reply.startswith('{"stopped"') or (name == "load" and '"error"' in reply):
                    return

    serve(run)


def _stop_reason(trap: str) -> str:
    if "all fuel consumed" in trap:
        return "time"
    if "stack exhausted" in trap or "out of bounds memory" in trap:
        return "depth"
    return "outside" if re.search("wasi|adapter|clock", trap) else "crash"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
