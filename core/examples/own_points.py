"""The lines that repeat a learner's changes to the made-up points, in an example's data cell."""

from ..ml.own_points import Plane
from .cells import as_code


def own_points_lines(plane: Plane, *, with_classes: bool = False) -> str:
    """Code that makes `own`, with a row for each added point, and perhaps `own_classes`."""
    rows = as_code([(point.x, point.y) for point in plane.added], room=70)
    lines = ["import numpy as np", "# The points that you added:", f"own = np.array({rows})"]
    if with_classes:
        classes = as_code(plane.own_classes, room=50)
        lines.append(f"own_classes = np.array({classes})  # 0 is class A, and 1 is class B")
    return "\n".join(lines)


def removing_lines(rows: list[int], *arrays: str) -> str:
    """Code that takes these rows out of each of the named arrays."""
    lines = [
        "import numpy as np",
        f"removed = {as_code(sorted(rows), room=40)}  # the rows that you removed",
        *(f"{name} = np.delete({name}, removed, axis=0)" for name in arrays),
    ]
    return "\n".join(lines) if rows else ""
