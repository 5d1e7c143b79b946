"""Each thing that a model is asked to do: its prompt, the shape of its reply, and its cap."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field


def _lean(schema: dict[str, Any]) -> None:
    # A schema is sent with every call, so its titles and docstrings would be paid for every time.
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
        part.pop("description", None)
    schema["additionalProperties"] = False


class Reply(BaseModel):
    """Something that a model wrote. It has the right shape, and may still be nonsense."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, json_schema_extra=_lean)


R = TypeVar("R", bound=Reply)


@dataclass(frozen=True)
class Task(Generic[R]):
    """`purpose` names the file in `prompts/`, and the row in `tutorbot usage`."""

    purpose: str
    reply: type[R]
    max_tokens: int
    patience: int = 1
    """How many times the usual time-out its reply may take."""

    @cached_property
    def prompt(self) -> str:
        return (
            (Path(__file__).parent / "prompts" / f"{self.purpose}.txt").read_text("utf-8").strip()
        )

    @cached_property
    def response_format(self) -> dict[str, object]:
        schema = {"name": self.purpose, "schema": self.reply.model_json_schema(), "strict": True}
        return {"type": "json_schema", "json_schema": schema}


class Passage(Reply):
    """One block of an explanation."""

    kind: Literal["explanation", "worked_example"]
    text: str


class Explained(Reply):
    """An explanation, whose blocks are sent one by one as they arrive."""

    blocks: list[Passage]


class Heard(Reply):
    """What a learner's free speech is after."""

    intent: Literal[
        "question",
        "wants_answer",
        "new_topic",
        "weaknesses",
        "history",
        "review",
        "quiz",
        "fresh_question",
        "pause_reminders",
        "stop_reminders",
        "class_result",
        "chat",
    ]
    topic: str
    day: str
    reply: str


class Credit(Reply):
    """Whether an answer meets one criterion, and the words that do."""

    quote: str
    met: bool = Field(strict=True)


class Graded(Reply):
    """A credit for each criterion."""

    criteria: list[Credit]


class Noticed(Reply):
    """Something in a learner's words that may be worth keeping."""

    kind: Literal[
        "goal",
        "note",
        "misconception",
        "worked",
        "examples",
        "theory",
        "pictures",
        "questions",
        "shorter",
        "longer",
        "simpler",
        "deeper",
    ]
    quote: str
    replaces: int
    today_only: bool


class Judged(Reply):
    """All that is worth keeping from one message."""

    facts: list[Noticed]


class Written(Reply):
    """A fresh question with its key."""

    question: str
    solution: str
    answer: str


class Solved(Reply):
    """An answer reached without sight of the key."""

    working: str
    answer: str


class Planned(Reply):
    """One concept of a course, by the numbers of those before it and of its section."""

    title: str
    goal: str
    requires: list[int]
    section: int


class Outlined(Reply):
    """A course's concepts, in teaching order."""

    concepts: list[Planned]


class Trap(Reply):
    """A misconception."""

    name: str
    explanation: str


class Distractor(Reply):
    """A wrong option, and the number of the trap that it shows, or 0."""

    answer: str
    trap: int
    feedback: str


class Drafted(Reply):
    """One question of a course."""

    passage: str
    question: str
    solution: str
    answer: str
    wrong: list[Distractor]
    hint: str
    difficulty: Literal["easy", "medium", "hard"]


class Taught(Reply):
    """All that one concept needs."""

    explanation: str
    analogy: str
    problem: str
    steps: list[str]
    traps: list[Trap]
    questions: list[Drafted]


class Sat(Reply):
    """Several answers, reached without sight of the keys."""

    answers: list[Solved]


class Matched(Reply):
    """The topics that a goal needs, by number, and what it needs that none covers."""

    topics: list[int]
    missing: list[str]


class Echo(Reply):
    """Proof that a model is there and can fill a schema."""

    word: str


EXPLAIN = Task("explain", Explained, 240)
LISTEN = Task("listen", Heard, 170)
GRADE = Task("grade", Graded, 150)
REMEMBER = Task("remember", Judged, 110)
WRITE_QUESTION = Task("write_question", Written, 250)
SOLVE = Task("solve", Solved, 250)
OUTLINE = Task("outline", Outlined, 700, patience=4)
WRITE_CONCEPT = Task("write_concept", Taught, 3000, patience=8)
SOLVE_ALL = Task("solve_all", Sat, 900, patience=4)
MATCH_GOAL = Task("match_goal", Matched, 200)
DOCTOR = Task("doctor", Echo, 30)
