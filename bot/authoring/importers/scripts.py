"""Raised and lowered text, in Unicode where it has the letters."""

import re

_RAISED = dict(
    zip(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW⊤∘",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂᵀ°",
        strict=True,
    )
) | {mark: mark for mark in "′″‴*∗†°®™"}
_LOWERED = dict(
    zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)


def script(text: str, mark: str) -> str:
    """Write text raised (`^`) or lowered (`_`), or else after that mark."""
    letters = _RAISED if mark == "^" else _LOWERED
    tight = re.sub(r" ?([^\w\s]) ?", r"\1", " ".join(text.split()))
    if all(letter in letters for letter in tight):
        return "".join(letters[letter] for letter in tight)
    return f"{mark}{tight}" if len(tight) == 1 else f"{mark}({tight})"
