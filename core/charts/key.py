"""A key inside the plot. It is data, so a picture can gain an entry without being built again."""

from collections.abc import Iterable
from typing import Any

from . import marks
from .picture import Columns, column, columns_of, expr
from .style import Font

# Signs for an entry, beside the shapes of dots.
LINE = "M-1.6,-.25H1.6V.25H-1.6Z"
DASHES = "M-1.6,-.15H-.3V.15H-1.6ZM.3,-.15H1.6V.15H.3Z"


def key_rows(entries: Iterable[tuple[str, str, str]]) -> Columns:
    """The source "key", from each entry's words, colour and shape."""
    rows = [(*entry, line) for line, entry in enumerate(entries)]
    return columns_of(rows, "text", "color", "shape", "line")


def key(*, at_left: bool = False) -> list[Any]:
    """The layers that draw the source "key" in a top corner."""
    y = expr(f"9 + datum.line * {Font.LINE_HEIGHT + 2}")
    x, dx, align = (14, 13, "left") if at_left else (expr("width - 10"), -13, "right")
    return [
        marks.dots("key", x=x, y=y, color=column("color"), shape=column("shape"), size=90),
        marks.label("key", column("text"), x=x, y=y, dx=dx, align=align),
    ]
