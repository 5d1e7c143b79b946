"""Builds CPython as a WebAssembly component and caches it."""

import platform
import shutil
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import wasmtime

GUEST = Path(__file__).with_name("guest.py")
WIT_WORLD = """package tutorbot:sandbox;
world sandbox {
  export load: func(code: string) -> string;
  export call: func(expression: string) -> string;
}
"""
STACK_BYTES = 2 << 20


def make_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    # Limit instructions, not time, so that the verdict does not depend on the machine's load.
    config.consume_fuel = True
    # Memoised recursion passes through C, and overflows the default stack too early.
    config.max_wasm_stack = STACK_BYTES
    return wasmtime.Engine(config)


def compiled_path(cache: Path) -> Path:
    """Return the component's cache path, which includes a hash of its build inputs."""
    parts = (GUEST.read_bytes(), WIT_WORLD, version("wasmtime"), version("componentize-py"))
    return cache / f"python-{platform.machine()}-{sha256(repr(parts).encode()).hexdigest()[:16]}"


def build(cache: Path) -> None:
    """Build the component, unless another process has already built it."""
    import componentize_py
    from filelock import FileLock
    from wasmtime.component import Component

    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"):
        if compiled_path(cache).exists():
            return
        work = cache / "building"
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        shutil.copy(GUEST, work)
        (work / "sandbox.wit").write_text(WIT_WORLD)
        sys.argv[1:] = [
            *("-q", "-d", str(work / "sandbox.wit"), "-w", "sandbox", "componentize", "guest"),
            *("--stub-wasi", "-p", str(work), "-o", str(work / "guest.wasm")),
        ]
        componentize_py.script()
        component = Component(make_engine(), (work / "guest.wasm").read_bytes())
        (work / "compiled").write_bytes(component.serialize())
        (work / "compiled").replace(compiled_path(cache))
        shutil.rmtree(work)


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]))
    except Exception as error:
        sys.exit(" ".join(str(error).split()))
