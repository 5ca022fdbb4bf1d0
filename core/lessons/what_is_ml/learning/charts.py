"""Penguins, what a model learned from them, and a star for the penguin that it is asked about."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.plane import (
    axes,
    axis_slots,
    group_slots,
    named_groups,
    places,
    polygon_corners,
    polygons,
)
from ....charts.style import ACCENT, INK, MUTED, STAR
from ....ml.plane import Frame
from .models import FEATURES, FRAME, SPECIES, MassLine, NewPenguin, Sorter

_CLUSTERS = ("Cluster 0", "Cluster 1", "Cluster 2")
_FLIPPER, _BILL = "Flipper length (mm)", "Bill length (mm)"
_LARGE, _SMALL = 340, 250


def species_picture(sorter: Sorter, penguin: NewPenguin, *, large: bool = False) -> Picture:
    return _sorter_picture(sorter, penguin, SPECIES, "Penguins by species", large)


def clusters_picture(sorter: Sorter, penguin: NewPenguin) -> Picture:
    return _sorter_picture(sorter, penguin, _CLUSTERS, "Penguins in three clusters", False)


def _sorter_picture(
    sorter: Sorter, penguin: NewPenguin, names: tuple[str, ...], name: str, large: bool
) -> Picture:
    # Clusters get colours of their own, so that nobody takes them for the species.
    first_look = 0 if names is SPECIES else len(SPECIES)
    dots = places(sorter.penguins[FEATURES].to_numpy())
    answer = names[sorter.predict(penguin)]
    return Picture(
        draw=_draw_sorter,
        data={
            "polygons": polygon_corners(sorter.regions(), range(first_look, first_look + 3)),
            "dots": dots.assign(group=[names[group] for group in sorter.groups]),
            "star": _star_at(penguin.new_flipper, penguin.new_bill).assign(label=f"{answer}?"),
        },
        name=name,
        description=f"{len(dots)} penguins by flipper and bill length, in three regions. A new "
        f"penguin with a {penguin.new_flipper} mm flipper and a {penguin.new_bill} mm bill "
        f"lands in the region of {answer}.",
        options=(large,),
        slots=axis_slots(FRAME, (_FLIPPER, _BILL)) | group_slots(names, first_look),
    )


def _draw_sorter(large: bool) -> Any:
    dots = source("dots").mark_point(filled=True, size=75 if large else 22, opacity=0.85)
    layers = [polygons(), dots.encode(*axes(), *named_groups()), _star(650 if large else 380)]
    if large:
        return alt.layer(*layers, _star_label(), height=_LARGE)
    return alt.layer(*layers, height=_SMALL)


def mass_picture(line: MassLine, penguin: NewPenguin) -> Picture:
    mass = line.predict(penguin.new_flipper)
    dots = places(line.penguins[[FEATURES[0], "body_mass_g"]].to_numpy())
    return Picture(
        draw=_draw_mass,
        data={
            "dots": dots,
            "line": places(np.array([(x, line.predict(x)) for x in FRAME.x])),
            "star": _star_at(penguin.new_flipper, mass),
        },
        name="Body mass against flipper length",
        description=f"A rising line through {len(dots)} penguins. For a "
        f"{penguin.new_flipper} mm flipper it predicts {mass:,.0f} grams.",
        slots=axis_slots(Frame(FRAME.x, (2300, 6600)), (_FLIPPER, "Body mass (g)")),
    )


def _draw_mass() -> Any:
    legend = alt.Legend(title=None, symbolOpacity=1, symbolSize=70)
    kind = alt.Color("kind:N", legend=legend)
    kind = kind.scale(domain=["Penguins", "Learned line"], range=[MUTED, ACCENT])
    dots = source("dots").transform_calculate(kind="'Penguins'").mark_circle(size=22, opacity=0.6)
    dots = dots.encode(*axes(), kind)
    line = source("line").mark_line(color=ACCENT, strokeWidth=3).encode(*axes())
    return alt.layer(dots, line, _star(380), height=_SMALL)


def _star_at(x: float, y: float) -> pd.DataFrame:
    return pd.DataFrame({"x": [x], "y": [y]})


def _star(size: int) -> Any:
    star = source("star").mark_point(shape=STAR, filled=True, color=INK, opacity=1, size=size)
    return star.encode(*axes())


def _star_label() -> Any:
    # The label goes on the side that has room for it.
    label = source("star").mark_text(
        align=alt.expr("datum.x > 222 ? 'right' : datum.x < 180 ? 'left' : 'center'"),
        dy=alt.expr("datum.y < 34 ? -22 : 24"),
        fontSize=15,
        fontWeight=700,
    )
    return label.encode(*axes(), text="label:N")
