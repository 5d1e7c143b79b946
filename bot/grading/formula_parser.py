"""Parses a typed formula into a function of its variables. The text is never executed."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bot.grading.number_parser import normalise_symbols

MAX_LENGTH = 300
MAX_DEPTH = 40

Point = Mapping[str, float]
Formula = Callable[[Point], float]

_FUNCTIONS: Mapping[str, Callable[[float], float]] = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "exp")},
    **{
        f"{a}{name}": getattr(math, f"a{name}")
        for name in ("sin", "cos", "tan")
        for a in ("a", "arc")
    },
    "sec": lambda x: 1 / math.cos(x),
    "csc": lambda x: 1 / math.sin(x),
    "cot": lambda x: 1 / math.tan(x),
    "sqrt": math.sqrt,
    "√": math.sqrt,
    "cbrt": math.cbrt,
    "∛": math.cbrt,
    "abs": abs,
    "ln": math.log,
    "log": math.log,
    "log2": math.log2,
    "log10": math.log10,
}
_CONSTANTS = {"π": math.pi, "e": math.e}
_GREEK = {"pi": "π", "theta": "θ", "sigma": "σ", "alpha": "α", "beta": "β", "lambda": "λ"}
_GREEK |= {"mu": "μ", "omega": "ω", "rho": "ρ", "phi": "φ"}
_NAMES = "|".join(sorted([*_FUNCTIONS, *_GREEK], key=len, reverse=True))
_NAMES = re.sub(r"log(2|10)", r"log\1(?= ?\\()", _NAMES)
_TOKEN = re.compile(rf"\d+\.?\d*(?:e-?\d+)?|\.\d+|(?i:{_NAMES})|[^\W\d_](?:_\w|\d(?![\d.]))?|\S")
_OPERATORS = str.maketrans("×·⋅∙÷[]{}", "****/()()", "$\\")


class AlgebraError(ValueError):
    """The text is not a valid formula."""


@dataclass(frozen=True)
class ParseOptions:
    """How to read ambiguous notation."""

    tight: bool = False
    """Whether implicit products bind first: 1/2x is 1/(2x), and e^2x is e^(2x)."""
    match_case: bool = False
    """Whether R and r are different variables."""
    positive: bool = False
    """Whether variables take only positive values."""


def normalise_formula(text: str) -> str:
    """Convert Unicode operators and common LaTeX to the syntax that the parser accepts."""
    text = re.sub("[ⁿˣ]", r"^\g<0>", re.sub("(?<!log)[₀-₉]", r"_\g<0>", text))
    text = re.sub(r"\\(left|right)", "", normalise_symbols(text)).replace("**", "^")
    text = re.sub(r"\\d?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", text)
    text = re.sub(r"\\(cdot|times)", "*", text).replace("log_", "log")
    return text.replace(" squared", "^2").replace(" cubed", "^3").translate(_OPERATORS)


@dataclass
class Parser:
    """A recursive-descent parser for one formula."""

    text: str
    options: ParseOptions = field(default_factory=ParseOptions)
    variables: set[str] = field(default_factory=set)

    def parse(self) -> Formula:
        if len(self.text) > MAX_LENGTH:
            raise AlgebraError("too long")
        self._tokens = [self._normalise_token(token) for token in _TOKEN.findall(self.text)][::-1]
        self._depth = self._bars = 0
        term = self._sum()
        if self._tokens:
            raise AlgebraError(f"unexpected {self._next}")
        return term

    def _normalise_token(self, token: str) -> str:
        lower = token.lower()
        named = lower in _FUNCTIONS or lower in _GREEK or not self.options.match_case
        return _GREEK.get(lower, lower if named else token).replace("_", "")

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _accept(self, *wanted: str) -> str:
        return self._tokens.pop() if self._next in wanted else ""

    def _sum(self) -> Formula:
        term = self._product()
        while sign := self._accept("+", "-"):
            term = _call(operator.add if sign == "+" else operator.sub, term, self._product())
        return term

    def _product(self) -> Formula:
        term = self._unary()
        while (sign := self._accept("*", "/")) or self._at_factor():
            factor = self._factors() if sign == "/" and self.options.tight else self._unary()
            term = _call(operator.truediv if sign == "/" else operator.mul, term, factor)
        return term

    def _at_factor(self) -> bool:
        token = self._next
        return token[:1].isalnum() or token in ("(", "√", "∛") or (token == "|" and not self._bars)  # noqa: S105

    def _factors(self) -> Formula:
        """Read factors written side by side, up to the next function: the 2x of sin 2x cos x."""
        term = self._unary()
        while self._at_factor() and self._next not in _FUNCTIONS:
            term = _call(operator.mul, term, self._unary())
        return term

    def _unary(self) -> Formula:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise AlgebraError("nested too deeply")
        if sign := self._accept("+", "-"):
            term = _call(operator.neg if sign == "-" else operator.pos, self._unary())
        else:
            term = self._atom()
            while self._accept("!"):
                term = _call(lambda x: math.gamma(x + 1), term)
            if self._accept("^"):
                term = _call(
                    math.pow, term, self._factors() if self.options.tight else self._unary()
                )
        self._depth -= 1
        return term

    def _atom(self) -> Formula:
        token = self._tokens.pop() if self._tokens else ""
        if token in ("(", "|"):
            return self._bracketed(token)
        if token in _FUNCTIONS:
            return self._function(token)
        if re.match(r"\.?\d", token):
            if re.match(r"\.?\d", self._next):
                raise AlgebraError("two numbers in a row")
            return _constant(float(token))
        if token in _CONSTANTS:
            return _constant(_CONSTANTS[token])
        if not token[:1].isalpha():
            raise AlgebraError(f"unexpected {token or 'end'}")
        self.variables.add(token)
        variable: Formula = operator.itemgetter(token)
        return _call(abs, variable) if self.options.positive else variable

    def _bracketed(self, opening: str) -> Formula:
        outer, self._bars = self._bars, int(opening == "|")
        term, self._bars = self._sum(), outer
        if not self._accept(")" if opening == "(" else "|"):
            raise AlgebraError("a bracket is not closed")
        return term if opening == "(" else _call(abs, term)

    def _function(self, name: str) -> Formula:
        if self._tokens[-3:] == ["1", "-", "^"] and f"arc{name}" in _FUNCTIONS:
            del self._tokens[-3:]
            name = f"arc{name}"
        power = self._atom() if self._accept("^") else _constant(1)
        if self._next in ("(", "|"):
            argument = self._atom()
        else:
            argument = self._unary() if name in "√∛" and not self.options.tight else self._factors()
        return _call(math.pow, _call(_FUNCTIONS[name], argument), power)


def _constant(value: float) -> Formula:
    return lambda _: value


def _call(function: Callable[..., float], *terms: Formula) -> Formula:
    return lambda point: function(*(term(point) for term in terms))


def value_at(term: Formula, point: Point) -> float | None:
    """Evaluate a formula at a point, or return None if it is undefined there."""
    try:
        value = term(point)
    except (ArithmeticError, ValueError, RecursionError):
        return None
    return value if math.isfinite(value) else None


def evaluate_constant(text: str) -> float | None:
    """Evaluate a formula that has no variables, or return None for any other text."""
    parser = Parser(normalise_formula(text.rpartition("=")[2].rstrip(".")))
    try:
        term = parser.parse()
    except AlgebraError:
        return None
    return None if parser.variables else value_at(term, {})
