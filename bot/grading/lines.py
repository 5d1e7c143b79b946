"""A question and an answer given as one line of JSON, as `tutorbot grade` takes them."""

import json
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from bot.course.model import Difficulty, Format
from bot.course.question import Question
from bot.grading.executed.ordering import order_counts
from bot.grading.executed.workers import SandboxError
from bot.grading.grader import unreadable_key
from bot.grading.sandbox import Sandbox
from bot.learner.evidence import Verdict

Texts = Annotated[
    tuple[Annotated[str, StringConstraints(pattern=r"\S")], ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str | int | float) else given),
]


class LineError(ValueError):
    """A line that does not hold a question which can be graded."""


class Line(BaseModel):
    """What a line holds. Other fields, such as a label, are ignored."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    kind: Literal["text", "number", "interval", "expression", "free", "sql", "python"] = "text"
    question: str = ""
    reference: Texts = Field(min_length=1)
    answer: str
    tolerance: float = Field(default=0, ge=0)
    exact: tuple[Literal["case", "accents"], ...] = ()
    setup: str = ""
    ordered: bool | None = None
    calls: Texts = ()

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind == "python" and not self.calls:
            raise ValueError("a python line needs `calls`")
        return self


async def grade_line(text: bytes, sandbox: Sandbox) -> dict[str, str]:
    """Return the reply to a line. One that cannot be graded is unsure, and has an `error`."""
    try:
        line = _read(text)
        given = await sandbox.grade(await _question(line, sandbox), line.answer)
    except (LineError, SandboxError) as error:
        return {"verdict": Verdict.UNSURE, "reason": str(error), "error": str(error)}
    if given is None:
        return {"verdict": Verdict.UNSURE, "reason": f"not readable as a {line.kind} answer"}
    reason = given.reason or given.notes or given.ask or "the results match the reference's"
    return {"verdict": given.verdict, "reason": reason} | ({"ask": given.ask} if given.ask else {})


def _read(text: bytes) -> Line:
    try:
        fields = json.loads(text.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise LineError("the line is not UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise LineError(f"the line is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise LineError("the line must be a JSON object")
    try:
        return Line.model_validate({k: value for k, value in fields.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        field = f"`{first['loc'][0]}`: " if first["loc"] else ""
        raise LineError(field + first["msg"].removeprefix("Value error, ")) from None


async def _question(line: Line, sandbox: Sandbox) -> Question:
    kind, (answer, *also) = Format(line.kind), line.reference
    question = Question(
        *("line", "", "", kind, Difficulty.MEDIUM, line.question, answer),
        also=tuple(also),
        tolerance=line.tolerance,
        exact=line.exact,
        tables=line.setup,
        data=await sandbox.data_sets(line.setup, answer) if kind is Format.SQL else (),
        ordered=order_counts(line.question, answer) if line.ordered is None else line.ordered,
        calls=line.calls,
    )
    if cause := unreadable_key(question):
        raise LineError(f"`reference`: {cause}")
    return question
