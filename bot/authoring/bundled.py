"""The courses that come with the tutor. Parsing their YAML is slow, so the result is cached."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from pydantic import TypeAdapter

from bot.authoring import loading
from bot.chat import emphasis
from bot.course import model
from bot.course.model import Course


@cache
def bundled_courses(cache_dir: Path | None = None) -> tuple[Course, ...]:
    """Return them from the cache if it has them as they now are. Their tests pose the questions."""
    codec = TypeAdapter(tuple[Course, ...])
    file = cache_dir / "courses" / f"{_fingerprint()}.json" if cache_dir else None
    with suppress(OSError, ValueError):
        if file:
            return codec.validate_json(file.read_bytes())
    courses = tuple(loading.load(each, draws=0) for each in loading.courses_in(loading.BUNDLED))
    with suppress(OSError):  # With no cache they are only parsed again at the next start.
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_name(uuid4().hex)
            unfinished.write_bytes(codec.dump_json(courses, by_alias=True, exclude_defaults=True))
            unfinished.replace(file)
    return courses


def _fingerprint() -> str:
    sources = [
        *sorted(loading.BUNDLED.rglob("*.yaml")),
        Path(loading.__file__),
        Path(emphasis.__file__),
        *sorted(Path(model.__file__).parent.glob("*.py")),
    ]
    return sha256(b"".join(each.read_bytes() for each in sources)).hexdigest()[:16]
