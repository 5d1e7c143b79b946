"""Actions to and from the form in which buttons, awaited replies and the inbox store them."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache

from pydantic import TypeAdapter

from bot.actions import goal, lesson, library, questions, record, reminders
from bot.actions.base import ACTIONS, Action
from bot.chat.events import Address
from bot.chat.messages import StoredAction

_adapter: Callable[..., TypeAdapter[Action]] = cache(TypeAdapter)


class UnknownActionError(LookupError):
    """A stored action that this release does not have."""


def encode(action: Action) -> StoredAction:
    stored = _adapter(type(action)).dump_json(action, by_alias=True)
    return StoredAction(action.stored_name, fields=stored.decode())


def decode(stored: StoredAction) -> Action:
    """Return the action that this or an earlier release stored."""
    if not stored.fields and (unpack := _PACKED.get(stored.name)):
        kind, values = unpack(stored.ref, stored.value)
        return _from_values(kind, values)
    if stored.name not in ACTIONS:
        raise UnknownActionError(stored.name)
    if stored.fields:
        return _adapter(ACTIONS[stored.name]).validate_json(stored.fields)
    return _from_values(ACTIONS[stored.name], [each for each in (stored.ref, stored.value) if each])


def for_command(name: str, argument: str = "") -> Action:
    """Return the action of a typed command. It has the command's name, and one field at most."""
    return _from_values(ACTIONS[name], [argument])


def _from_values(kind: type[Action], values: list[object]) -> Action:
    """Fill an action's fields in order, a form's text last, converting each to its type."""
    names = [each.name for each in sorted(fields(kind), key=lambda each: each.kw_only is True)]
    return _adapter(kind).validate_python(dict(zip(names, values, strict=False)))


def _address(text: str) -> Address:
    return TypeAdapter(Address).validate_json(text)


def _self_grade(value: str) -> list[object]:
    mark, _, confidence = value.partition(" ")
    return [mark == "correct", confidence or None]


# The first release stored an action as two strings, `ref` and `value`. Most hold one field each.
# These hold several, or a field in some form of its own.
_PACKED: Mapping[str, Callable[[str, str], tuple[type[Action], list[object]]]] = {
    "answer.self_grade": lambda ref, value: (questions.SelfGrade, [ref, *_self_grade(value)]),
    "answer.dispute": lambda ref, value: (questions.Dispute, [ref, value != "wrong"]),
    "lesson.chart": lambda ref, value: (lesson.AdjustChart, [*ref.split("/"), value]),
    "plan.answer": lambda ref, value: (goal.AnswerPlanQuestion, [*ref.split("/"), value]),
    "courses.cards": lambda ref, value: (library.ListCards, [ref, 0, value]),
    "cards.page": lambda ref, value: (library.ListCards, [ref, *value.split(" ", 1)]),
    "cards.open": lambda ref, _: (library.OpenCard, [*ref.split("/")]),
    "cards.fix": lambda ref, value: (library.FixCard, [*ref.split("/"), value]),
    "cards.drop": lambda ref, _: (library.DropCard, [*ref.split("/")]),
    "cards.suspend": lambda ref, value: (library.SuspendCard, [*ref.split("/"), bool(value)]),
    "import.read": lambda ref, value: (library.ImportFile, [*ref.split("/", 1), value]),
    "import.columns": lambda ref, value: (library.ChooseColumns, [*ref.split("/", 1), value]),
    "import.undo": lambda ref, value: (library.UndoImport, [*ref.split("/"), value]),
    "progress.topic": lambda ref, value: (record.ShowTopic, [*ref.split(" ", 1), value or 0]),
    "progress.trap": lambda ref, at: (record.ShowMisconception, [*ref.split(" ", 1), at or 0]),
    "progress.between": lambda ref, at: (record.ListAnswersBetween, [*ref.split(), at or 0]),
    "memory.pick": lambda ref, _: (record.PickMemory, [ref.split(",")]),
    "reminders.zone": lambda ref, value: (reminders.SetZone, [ref, _address(value)]),
    "reminders.place": lambda _, value: (reminders.SendRemindersTo, [_address(value)]),
}
