"""The home page's picture. It is plain SVG, so that the page needs no chart library."""

from ...charts.style import ACCENT, MUTED, NEGATIVE
from ...ml.arrays import Floats
from .fit import descend

_WIDTH, _HEIGHT, _MARGIN = 480, 280, 12
_STEPS_SHOWN = (0, 0, 1, 2, 4, 7, 12, 20, 40, 80, -1)  # the early steps are the big ones
_STYLE = (
    ".still { display: none }"
    "@media (prefers-reduced-motion) { .still { display: inline } .moving { display: none } }"
)


def cover_svg() -> str:
    """A flat line that bends, once, until it fits the dots."""
    descent = descend()
    low, high = descent.y.min(), descent.y.max()

    def points(xs: Floats, ys: Floats) -> list[str]:
        across = _MARGIN + xs * (_WIDTH - 2 * _MARGIN)
        down = _MARGIN + (high - ys) / (high - low) * (_HEIGHT - 2 * _MARGIN)
        return [f"{x:.1f},{y:.1f}" for x, y in zip(across, down, strict=True)]

    dots = points(descent.x, descent.y)
    spots = "".join(f"M{dot}h0" for dot in dots)  # a line of no length, with round ends
    curves = ["M" + " ".join(points(descent.grid, descent.curves[step])) for step in _STEPS_SHOWN]
    misses = [
        "".join(map("M{} {}".format, dots, points(descent.x, descent.predictions[step])))
        for step in _STEPS_SHOWN
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round"><style>{_STYLE}</style>'
        + _path(misses, f'stroke="{MUTED}" stroke-width="1.5" opacity="0.7"')
        + _path(curves, f'stroke="{ACCENT}" stroke-width="4"')
        + f'<path d="{spots}" stroke="{NEGATIVE}" stroke-width="10"/>'
        + "</svg>"
    )


def _path(shapes: list[str], look: str) -> str:
    last = shapes[-1]
    return (
        f'<path class="still" d="{last}" {look}/><path class="moving" d="{last}" {look}>'
        f'<animate attributeName="d" dur="4s" values="{";".join(shapes)}"/></path>'
    )
