"""Makes a whole Vega-Lite drawing larger, as for a projector.

A drawing is written at its usual size, and needs to know nothing of this. Vega-Lite's name for a
property tells whether it is in pixels.
"""

import re
from typing import Any

_LENGTH = re.compile(
    r"d?[xy]2?|.*(fontSize|width|height|padding|spacing|separation|offset|limit|extent|dash)"
    r"|cornerRadius.*",
    re.IGNORECASE,
)
_AREAS = {"size", "symbolSize"}
# These are in the unit of the property that holds them.
_PARTS = {"value", "condition", "expr", "scale", "range", "left", "right", "top", "bottom"}
_EXPRESSIONS = {"expr", "calculate", "filter", "test"}
# In an expression: a quoted text, or else something that the browser measures in pixels.
_MEASURE = re.compile(
    r"""'[^']*'|"(?:\\.|[^"\\])*"|(?<![\w.])(width\b|height\b|(?:scale|bandwidth)\([^()]*\))"""
)


def magnified(part: Any, scale: float, factor: float = 1) -> Any:
    """A specification with every length `scale` times as large. `factor` applies to this part."""
    if isinstance(part, dict):
        return {name: _property(name, value, scale, factor) for name, value in part.items()}
    if isinstance(part, list):
        return [magnified(each, scale, factor) for each in part]
    is_number = isinstance(part, int | float) and not isinstance(part, bool)
    return part * factor if is_number else part


def _property(name: str, value: Any, scale: float, factor: float) -> Any:
    if name not in _PARTS:
        factor = scale if _LENGTH.fullmatch(name) else scale**2 if name in _AREAS else 1
    if name not in _EXPRESSIONS or not isinstance(value, str):
        return magnified(value, scale, factor)
    # An expression works at the usual size, like the numbers in it, and its result is enlarged.
    usual = _MEASURE.sub(lambda found: f"({found[1]} / {scale})" if found[1] else found[0], value)
    return usual if factor == 1 else f"{factor} * ({usual})"
