"""Building CPython as a WebAssembly component, once, into the cache folder."""

import platform
import shutil
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import wasmtime

GUEST = Path(__file__).with_name("guest.py")
WORLD = """package tutorbot:sandbox;
world sandbox {
  export load: func(code: string) -> string;
  export call: func(expression: string) -> string;
}
"""
STACK = 2 << 20


def engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    # Work is counted in instructions, so that a busy machine gives the same verdict as an idle one.
    config.consume_fuel = True
    # Memoised recursion passes through C, and the default stack ends it far sooner than CPython.
    config.max_wasm_stack = STACK
    return wasmtime.Engine(config)


def compiled(cache: Path) -> Path:
    """Name the compiled file after all that it depends on."""
    parts = (GUEST.read_bytes(), WORLD, version("wasmtime"), version("componentize-py"))
    return cache / f"python-{platform.machine()}-{sha256(repr(parts).encode()).hexdigest()[:16]}"


def build(cache: Path) -> None:
    """Build the component, unless another process does so first."""
    import componentize_py
    from filelock import FileLock
    from wasmtime.component import Component

    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"):
        if compiled(cache).exists():
            return
        work = cache / "building"
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        shutil.copy(GUEST, work)
        (work / "sandbox.wit").write_text(WORLD)
        sys.argv[1:] = [
            *("-q", "-d", str(work / "sandbox.wit"), "-w", "sandbox", "componentize", "guest"),
            *("--stub-wasi", "-p", str(work), "-o", str(work / "guest.wasm")),
        ]
        componentize_py.script()
        component = Component(engine(), (work / "guest.wasm").read_bytes())
        (work / "compiled").write_bytes(component.serialize())
        (work / "compiled").replace(compiled(cache))
        shutil.rmtree(work)


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]))
    except Exception as error:
        sys.exit(" ".join(str(error).split()))
