"""Unicode superscripts and subscripts."""

import re

_SUPERSCRIPTS = dict(
    zip(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW⊤∘",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂᵀ°",
        strict=True,
    )
) | {mark: mark for mark in "′″‴*∗†°®™"}
_SUBSCRIPTS = dict(
    zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)


def to_script(text: str, mark: str) -> str:
    """Convert text to superscript (`^`) or subscript (`_`), falling back to `^(text)` notation."""
    letters = _SUPERSCRIPTS if mark == "^" else _SUBSCRIPTS
    compact = re.sub(r" ?([^\w\s]) ?", r"\1", " ".join(text.split()))
    if all(letter in letters for letter in compact):
        return "".join(letters[letter] for letter in compact)
    return f"{mark}{compact}" if len(compact) == 1 else f"{mark}({compact})"
