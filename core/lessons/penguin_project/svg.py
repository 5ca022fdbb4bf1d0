"""The project's charts as plain SVG, for a report that has no script and needs no network.

Altair can make SVG only with a browser engine, which would be the app's largest dependency.
"""

from collections.abc import Callable
from html import escape

from ...charts.style import ACCENT
from ...wording import short_name
from .analysis.looking import as_typed, round_numbers
from .plots import Bars, Cloud, Strips, jitter

_WIDTH, _LETTER = 330, 6  # in pixels
_GRID, _DARK = 'stroke="#ddd"', 'stroke="#222" stroke-width="2"'
_DASHED = 'stroke="#555" stroke-dasharray="5 4"'
_Scale = Callable[[float], float]


def bars_svg(bars: Bars) -> str:
    ends, bottom = bars.values.cumsum(axis=1), 17 * len(bars.labels) + 4
    ticks = round_numbers(min(0, ends.min()), max(0, round(ends.max(), 12)), 4)
    x = _scale(ticks, _room_for(bars.labels), _WIDTH - 46)
    parts = _x_axis(ticks, x, bottom, bars.axis)
    for row, label in enumerate(bars.labels):
        top = 17 * row + 4
        for end, value, color in zip(ends[row], bars.values[row], bars.colors, strict=True):
            left, right = sorted((x(end - value), x(end)))
            size = f'width="{right - left:.1f}" height="13"'
            parts.append(f'<rect x="{left:.1f}" y="{top}" {size} fill="{color}" stroke="#fff"/>')
        parts.append(_text(x(ticks[0]) - 6, top + 10, short_name(label), "end"))
        parts.append(_text(x(max(0, ends[row, -1])) + 4, top + 10, bars.words[row], "start"))
    keys = zip(bars.series, bars.colors, strict=False)
    key = '<span class="key"><span style="color:{1}">■</span> {0}</span>'
    legend = " ".join(key.format(escape(name), color) for name, color in keys)
    return _figure(bars.name, parts, bottom + 36, legend)


def strips_svg(strips: Strips) -> str:
    """Each row's label stands over it, so that the chart is narrow enough for a phone."""
    high = 34 if strips.means else 70
    bottom, x = high * len(strips.labels), _scale(strips.ticks, 16, _WIDTH - 16)
    parts = _x_axis(strips.ticks, x, bottom, strips.axis)
    if strips.line is not None:
        parts.append(_line(x(strips.line), 0, x(strips.line), bottom, _DASHED))
    for row, values in enumerate(strips.values):
        top, words = high * row + 16, short_name(strips.labels[row], 36)
        marks = zip(values, top + (high - 16) * jitter(len(values)), strict=True)
        parts += [_mark(x(value), y, strips.colors[row]) for value, y in marks]
        if strips.means:
            parts.append(_line(x(values.mean()), top, x(values.mean()), top + 18, _DARK))
            words += f": {strips.means[row]}"
        parts.append(_text(2, top - 3, words, "start"))
    return _figure(strips.name, parts, bottom + 36)


def cloud_svg(cloud: Cloud) -> str:
    left, right, bottom = 20 + _room_for(list(map(as_typed, cloud.y_ticks))), _WIDTH - 24, 200
    x, y = _scale(cloud.x_ticks, left, right), _scale(cloud.y_ticks, bottom, 8)
    parts = _x_axis(cloud.x_ticks, x, bottom, cloud.x_axis)
    for tick in cloud.y_ticks:
        parts.append(_line(left, y(tick), right, y(tick), _GRID))
        parts.append(_text(left - 6, y(tick) + 4, as_typed(tick), "end"))
    parts.append(f'<g transform="rotate(-90)">{_text(-bottom / 2, 12, cloud.y_axis)}</g>')
    parts += [_mark(x(a), y(b), ACCENT) for a, b in zip(cloud.x, cloud.y, strict=True)]
    parts.append(_line(left, y(cloud.line[0]), right, y(cloud.line[1]), _DASHED))
    return _figure(cloud.name, parts, bottom + 36)


def _room_for(labels: list[str]) -> int:
    return 12 + _LETTER * max(len(short_name(label)) for label in labels)


def _scale(ticks: list[float], start: float, end: float) -> _Scale:
    span = (ticks[-1] - ticks[0]) or 1
    return lambda value: start + (end - start) * (value - ticks[0]) / span


def _x_axis(ticks: list[float], x: _Scale, bottom: float, title: str) -> list[str]:
    parts = [_line(x(tick), 0, x(tick), bottom, _GRID) for tick in ticks]
    longest = _LETTER * max(len(as_typed(tick)) for tick in ticks)
    every = 1 + int(longest / max(x(ticks[1]) - x(ticks[0]), 1))  # so that no two labels touch
    parts += [_text(x(tick), bottom + 13, as_typed(tick)) for tick in ticks[::every]]
    return [*parts, _text((x(ticks[0]) + x(ticks[-1])) / 2, bottom + 29, title)]


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(words)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, style: str) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" {style}/>'


def _mark(x: float, y: float, color: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.6" fill="{color}" fill-opacity=".6"/>'


def _figure(name: str, parts: list[str], height: int, legend: str = "") -> str:
    size = f'viewBox="0 0 {_WIDTH} {height}"'
    return (
        f"<figure><figcaption><b>{escape(name)}</b> {legend}</figcaption>"
        f'<svg {size} role="img" aria-label="{escape(name)}">{"".join(parts)}</svg></figure>'
    )
