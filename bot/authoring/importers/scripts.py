"""Unicode superscripts and subscripts."""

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
    """Convert text to superscript (`^`) or subscript (`_`), falling back to `^(text)` notation."""
    letters = _RAISED if mark == "^" else _LOWERED
    tight = re.sub(r" ?([^\w\s]) ?", r"\1", " ".join(text.split()))
    if all(letter in letters for letter in tight):
        return "".join(letters[letter] for letter in tight)
    return f"{mark}{tight}" if len(tight) == 1 else f"{mark}({tight})"
