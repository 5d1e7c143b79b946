"""Units of measure, so that "3 km" is not taken for "3 m"."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Unit:
    """A multiple of its dimension's base unit. Temperatures and currencies have no fixed size."""

    name: str
    dimension: str
    size: float | None


DEGREES = Unit("degrees", "angle", None)
"""Degrees of angle, or of temperature on whichever scale the question uses."""

_METRE, _GRAM, _LITRE = "met(?:re|er)s?", "gram(?:me)?s?", "lit(?:re|er)s?"
_SPELLINGS = {
    Unit("km/h", "speed", 1 / 3.6): rf"km/hr?|kph|(?:km|kilo{_METRE}) (?:per|an) hour",
    Unit("mph", "speed", 0.44704): "mph|miles (?:per|an) hour",
    Unit("m/s", "speed", 1): f"m/s|{_METRE} per second(?! squared)",
    Unit("km/s", "speed", 1e3): f"km/s|kilo{_METRE} per second",
    Unit("m/s²", "acceleration", 1): rf"m/s(?:\^?2|/s)|m ?s\^-2|{_METRE} per second squared",
    **{
        Unit(f"{short}{raised}", dimension, size**power * base): (
            rf"{short}\^?{power}|{word} (?:{short}|{long}{_METRE})|{long}{_METRE} {after}"
        )
        for short, long, size in (("m", "", 1), ("cm", "centi", 1e-2), ("km", "kilo", 1e3))
        for power, raised, dimension, base, word, after in (
            (2, "²", "area", 1, r"sq(?:uare|\.)?", "squared"),
            (3, "³", "volume", 1e3, "cubic", "cubed"),
        )
    },
    Unit("nm", "length", 1e-9): f"nm|nano{_METRE}",
    Unit("mm", "length", 1e-3): f"mm|milli{_METRE}",
    Unit("cm", "length", 1e-2): f"cm|centi{_METRE}",
    Unit("m", "length", 1): f"m|{_METRE}",
    Unit("km", "length", 1e3): f"kms?|kilo{_METRE}",
    Unit("inches", "length", 0.0254): "inch(?:es)?",
    Unit("feet", "length", 0.3048): "ft|f(?:oo|ee)t",
    Unit("yards", "length", 0.9144): "yds?|yards?",
    Unit("miles", "length", 1609.344): "mi|miles?",
    Unit("mg", "mass", 1e-3): f"mg|milli{_GRAM}",
    Unit("g", "mass", 1): f"g|{_GRAM}",
    Unit("kg", "mass", 1e3): f"kgs?|kilos?|kilo{_GRAM}",
    Unit("tonnes", "mass", 1e6): "tonnes?",
    Unit("lb", "mass", 453.59237): "lbs?",
    Unit("oz", "mass", 28.349523125): "oz|ounces?",
    Unit("ml", "volume", 1e-3): f"ml|milli{_LITRE}",
    Unit("litres", "volume", 1): f"l|{_LITRE}",
    Unit("ms", "time", 1e-3): "ms|milliseconds?",
    Unit("seconds", "time", 1): "s|secs?|seconds?",
    Unit("minutes", "time", 60): "mins?|minutes?",
    Unit("hours", "time", 3600): "h|hrs?|hours?",
    Unit("days", "time", 86_400): "days?",
    Unit("weeks", "time", 604_800): "weeks?",
    Unit("months", "time", 2_629_800): "months?",
    Unit("years", "time", 31_557_600): "yrs?|years?",
    Unit("J", "energy", 1): "j|joules?",
    Unit("kJ", "energy", 1e3): "kj|kilojoules?",
    Unit("W", "power", 1): "w|watts?",
    Unit("kW", "power", 1e3): "kw|kilowatts?",
    Unit("N", "force", 1): "n|newtons?",
    Unit("kN", "force", 1e3): "kn|kilonewtons?",
    Unit("Pa", "pressure", 1): "pa|pascals?",
    Unit("kPa", "pressure", 1e3): "kpa|kilopascals?",
    Unit("V", "voltage", 1): "v|volts?",
    Unit("mV", "voltage", 1e-3): "mv|millivolts?",
    Unit("kV", "voltage", 1e3): "kv|kilovolts?",
    Unit("A", "current", 1): "a$|amp(?:ere)?s?",
    Unit("mA", "current", 1e-3): "ma|milliamp(?:ere)?s?",
    Unit("Ω", "resistance", 1): "ω|ohms?",
    Unit("mol", "substance", 1): "mol|moles?",
    Unit("radians", "angle", None): "rad|radians?",
    Unit("Hz", "frequency", 1): "hz|hertz",
    Unit("kHz", "frequency", 1e3): "khz",
    Unit("MHz", "frequency", 1e6): "mhz",
    Unit("bits", "data", 1): "bits?",
    Unit("bytes", "data", 8): "bytes?",
    Unit("kB", "data", None): "kb|kilobytes?",
    Unit("MB", "data", None): "mb|megabytes?",
    Unit("GB", "data", None): "gb|gigabytes?",
    Unit("°C", "temperature", None): "(?:° ?|degrees? )c|(?:degrees? )?(?:celsius|centigrade)|c",
    Unit("°F", "temperature", None): "(?:° ?|degrees? )f|(?:degrees? )?fahrenheit|f",
    Unit("K", "temperature", None): "k|kelvins?",
    DEGREES: "°|deg|degrees?",
    Unit("$", "money", None): r"\$|usd|dollars?",
    Unit("€", "money", None): "€|eur|euros?",
    Unit("£", "money", None): "£|gbp",
    Unit("cents", "money", None): "cents?|pence",
}
_UNITS = list(_SPELLINGS)
_UNIT = re.compile("(?:{})(?![\\w/^])".format("|".join(f"({s})" for s in _SPELLINGS.values())))
_ASKS_FOR_UNIT = re.compile(r"\b(?:how many|in|to|into|number of) (?=\S)")


def unit_at(text: str, start: int = 0) -> Unit | None:
    """Return the unit with which some lower-case text begins."""
    found = _UNIT.match(text, start)
    return _UNITS[found.lastindex - 1] if found and found.lastindex else None


def same_unit(a: Unit, b: Unit) -> bool:
    return a == b or (DEGREES in (a, b) and "temperature" in (a.dimension, b.dimension))


def is_unit(text: str) -> bool:
    return bool(_UNIT.fullmatch(text))


def expected_unit(prompt: str) -> Unit | None:
    """Return the unit that a prompt asks for, or else the only unit that it uses."""
    text = prompt.casefold()
    for lead in _ASKS_FOR_UNIT.finditer(text):
        if (unit := unit_at(text, lead.end())) and not re.match(r"\w\b", text[lead.end() :]):
            return unit
    used = {unit_at(text, number.end()) for number in re.finditer(r"\d ?", text)} - {None}
    return used.pop() if len(used) == 1 else None
