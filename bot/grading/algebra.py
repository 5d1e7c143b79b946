"""Reading a formula as people type it, into a function of its letters. Nothing is executed."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bot.grading.numbers import plain_symbols

MAX_LENGTH = 300
MAX_DEPTH = 40

Point = Mapping[str, float]
Term = Callable[[Point], float]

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
_SIGNS = str.maketrans("×·⋅∙÷[]{}", "****/()()", "$\\")


class AlgebraError(ValueError):
    """Text that is not a formula."""


@dataclass(frozen=True)
class Style:
    """How to settle what the notation leaves open."""

    tight: bool = False
    """Whether 1/2x is 1/(2x), and e^2x is e^(2x)."""
    cased: bool = False
    """Whether R and r are different letters."""
    positive: bool = False
    """Whether letters stand only for positive numbers."""


def keyed(text: str) -> str:
    """Rewrite a formula in the signs that the parser knows, LaTeX's commonest included."""
    text = re.sub("[ⁿˣ]", r"^\g<0>", re.sub("(?<!log)[₀-₉]", r"_\g<0>", text))
    text = re.sub(r"\\(left|right)", "", plain_symbols(text)).replace("**", "^")
    text = re.sub(r"\\d?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", text)
    text = re.sub(r"\\(cdot|times)", "*", text).replace("log_", "log")
    return text.replace(" squared", "^2").replace(" cubed", "^3").translate(_SIGNS)


@dataclass
class Parser:
    """Recursive descent over one formula."""

    text: str
    style: Style = field(default_factory=Style)
    letters: set[str] = field(default_factory=set)

    def parse(self) -> Term:
        if len(self.text) > MAX_LENGTH:
            raise AlgebraError("too long")
        self._tokens = [self._spelt(token) for token in _TOKEN.findall(self.text)][::-1]
        self._depth = self._bars = 0
        term = self._sum()
        if self._tokens:
            raise AlgebraError(f"unexpected {self._next}")
        return term

    def _spelt(self, token: str) -> str:
        lower = token.lower()
        named = lower in _FUNCTIONS or lower in _GREEK or not self.style.cased
        return _GREEK.get(lower, lower if named else token).replace("_", "")

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self._next in wanted else ""

    def _sum(self) -> Term:
        term = self._product()
        while sign := self._take("+", "-"):
            term = _of(operator.add if sign == "+" else operator.sub, term, self._product())
        return term

    def _product(self) -> Term:
        term = self._signed()
        while (sign := self._take("*", "/")) or self._juxtaposed():
            factor = self._run() if sign == "/" and self.style.tight else self._signed()
            term = _of(operator.truediv if sign == "/" else operator.mul, term, factor)
        return term

    def _juxtaposed(self) -> bool:
        token = self._next
        return token[:1].isalnum() or token in ("(", "√", "∛") or (token == "|" and not self._bars)  # noqa: S105

    def _run(self) -> Term:
        """Read factors written side by side, up to the next function: the 2x of sin 2x cos x."""
        term = self._signed()
        while self._juxtaposed() and self._next not in _FUNCTIONS:
            term = _of(operator.mul, term, self._signed())
        return term

    def _signed(self) -> Term:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise AlgebraError("nested too deeply")
        if sign := self._take("+", "-"):
            term = _of(operator.neg if sign == "-" else operator.pos, self._signed())
        else:
            term = self._atom()
            while self._take("!"):
                term = _of(lambda x: math.gamma(x + 1), term)
            if self._take("^"):
                term = _of(math.pow, term, self._run() if self.style.tight else self._signed())
        self._depth -= 1
        return term

    def _atom(self) -> Term:
        token = self._tokens.pop() if self._tokens else ""
        if token in ("(", "|"):
            return self._enclosed(token)
        if token in _FUNCTIONS:
            return self._applied(token)
        if re.match(r"\.?\d", token):
            if re.match(r"\.?\d", self._next):
                raise AlgebraError("two numbers in a row")
            return _fixed(float(token))
        if token in _CONSTANTS:
            return _fixed(_CONSTANTS[token])
        if not token[:1].isalpha():
            raise AlgebraError(f"unexpected {token or 'end'}")
        self.letters.add(token)
        letter: Term = operator.itemgetter(token)
        return _of(abs, letter) if self.style.positive else letter

    def _enclosed(self, opening: str) -> Term:
        outer, self._bars = self._bars, int(opening == "|")
        term, self._bars = self._sum(), outer
        if not self._take(")" if opening == "(" else "|"):
            raise AlgebraError("a bracket is not closed")
        return term if opening == "(" else _of(abs, term)

    def _applied(self, name: str) -> Term:
        if self._tokens[-3:] == ["1", "-", "^"] and f"arc{name}" in _FUNCTIONS:
            del self._tokens[-3:]
            name = f"arc{name}"
        power = self._atom() if self._take("^") else _fixed(1)
        if self._next in ("(", "|"):
            argument = self._atom()
        else:
            argument = self._signed() if name in "√∛" and not self.style.tight else self._run()
        return _of(math.pow, _of(_FUNCTIONS[name], argument), power)


def _fixed(value: float) -> Term:
    return lambda _: value


def _of(function: Callable[..., float], *terms: Term) -> Term:
    return lambda point: function(*(term(point) for term in terms))


def value_at(term: Term, point: Point) -> float | None:
    """Return a formula's value, or None where it has none."""
    try:
        value = term(point)
    except (ArithmeticError, ValueError, RecursionError):
        return None
    return value if math.isfinite(value) else None


def constant(text: str) -> float | None:
    """Return the value of a formula with no letters in it."""
    parser = Parser(keyed(text.rpartition("=")[2].rstrip(".")))
    try:
        term = parser.parse()
    except AlgebraError:
        return None
    return None if parser.letters else value_at(term, {})
