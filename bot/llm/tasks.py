"""The tasks that a model performs, each with a prompt, a reply schema and a token limit."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field


def _trim(schema: dict[str, Any]) -> None:
    # A schema is sent with every call, so its titles and docstrings would be paid for every time.
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
        part.pop("description", None)
    schema["additionalProperties"] = False


class Reply(BaseModel):
    """A model's reply. Its structure is validated, but its content may still be wrong.

    The class name of a nested reply is sent to the model, as a key in the schema's `$defs`.
    """

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, json_schema_extra=_trim)


R = TypeVar("R", bound=Reply)


@dataclass(frozen=True)
class Task(Generic[R]):
    """A kind of model call. `purpose` names its file in `prompts/` and row in `tutorbot usage`."""

    purpose: str
    reply: type[R]
    max_tokens: int
    timeout_factor: int = 1
    """Multiplies `llm.timeout_seconds` for this task."""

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


class Explanation(Reply):
    """An explanation, whose blocks are sent one by one as they arrive."""

    blocks: list[Passage]


class IntentReply(Reply):
    """The intent of a learner's free-text message, and a reply to it."""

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
    """Whether an answer meets one rubric criterion, with a quote as evidence."""

    quote: str
    met: bool = Field(strict=True)


class RubricCredits(Reply):
    """A credit for each criterion."""

    criteria: list[Credit]


class Noticed(Reply):
    """A candidate fact about the learner, quoted from their message."""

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


class ExtractedFacts(Reply):
    """The candidate facts in one message."""

    facts: list[Noticed]


class GeneratedQuestion(Reply):
    """A new question with its solution and answer key."""

    question: str
    solution: str
    answer: str


class Solved(Reply):
    """The model's own solution to a question, made without seeing the key."""

    working: str
    answer: str


class Planned(Reply):
    """One concept in a course outline. `requires` and `section` refer to others by number."""

    title: str
    goal: str
    requires: list[int]
    section: int


class CourseOutline(Reply):
    """A course's concepts, in teaching order."""

    concepts: list[Planned]


class Trap(Reply):
    """A misconception."""

    name: str
    explanation: str


class Distractor(Reply):
    """A wrong option. `trap` is the number of its misconception, or 0 for none."""

    answer: str
    trap: int
    feedback: str


class Drafted(Reply):
    """A draft question for a course."""

    passage: str
    question: str
    solution: str
    answer: str
    wrong: list[Distractor]
    hint: str
    difficulty: Literal["easy", "medium", "hard"]


class ConceptContent(Reply):
    """The teaching material and questions for one concept."""

    explanation: str
    analogy: str
    problem: str
    steps: list[str]
    traps: list[Trap]
    questions: list[Drafted]


class Solutions(Reply):
    """The model's own solutions to several questions."""

    answers: list[Solved]


class GoalTopics(Reply):
    """The numbers of the topics that a goal needs, and the needs that no topic covers."""

    topics: list[int]
    missing: list[str]


class Echo(Reply):
    """The reply to a health check, which shows that the model can follow a schema."""

    word: str


EXPLAIN = Task("explain", Explanation, 240)
LISTEN = Task("listen", IntentReply, 170)
GRADE = Task("grade", RubricCredits, 150)
REMEMBER = Task("remember", ExtractedFacts, 110)
WRITE_QUESTION = Task("write_question", GeneratedQuestion, 250)
SOLVE = Task("solve", Solved, 250)
OUTLINE = Task("outline", CourseOutline, 700, timeout_factor=4)
WRITE_CONCEPT = Task("write_concept", ConceptContent, 3000, timeout_factor=8)
SOLVE_ALL = Task("solve_all", Solutions, 900, timeout_factor=4)
MATCH_GOAL = Task("match_goal", GoalTopics, 200)
DOCTOR = Task("doctor", Echo, 30)
