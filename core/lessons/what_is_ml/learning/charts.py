"""Penguins, what a model learned from them, and a star for the penguin that it is asked about."""

import numpy as np

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, plot
from ....charts.picture import Chart, Picture, column, either, expr, source
from ....charts.plane import group_slots, named_groups, places, polygon_corners, polygons
from ....charts.style import ACCENT, MUTED, Font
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
            "star": {"x": [penguin.new_flipper], "y": [penguin.new_bill], "label": [f"{answer}?"]},
        },
        name=name,
        description=f"{len(dots)} penguins by flipper and bill length, in three regions. A new "
        f"penguin with a {penguin.new_flipper} mm flipper and a {penguin.new_bill} mm bill "
        f"lands in the region of {answer}.",
        options=(large,),
        slots=axis_slots(FRAME, (_FLIPPER, _BILL)) | group_slots(names, first_look),
    )


def _draw_sorter(large: bool) -> Chart:
    dots = marks.dots("dots", *named_groups(), size=75 if large else 22, opacity=0.85)
    if not large:
        return plot(axes(), polygons(), dots, _star(380), height=_SMALL)
    # The label goes on the side that has room for it.
    align = expr("datum.x > 222 ? 'right' : datum.x < 180 ? 'left' : 'center'")
    dy = either("datum.y < 34", -22, 24)
    label = marks.label("star", column("label"), align=align, dy=dy, size=Font.TITLE, bold=True)
    return plot(axes(), polygons(), dots, _star(650), label, height=_LARGE)


def mass_picture(line: MassLine, penguin: NewPenguin) -> Picture:
    mass = line.predict(penguin.new_flipper)
    dots = places(line.penguins[[FEATURES[0], "body_mass_g"]].to_numpy())
    return Picture(
        draw=_draw_mass,
        data={
            "dots": dots,
            "line": places(np.array([(x, line.predict(x)) for x in FRAME.x])),
            "star": {"x": [penguin.new_flipper], "y": [mass]},
        },
        name="Body mass against flipper length",
        description=f"A rising line through {len(dots)} penguins. For a "
        f"{penguin.new_flipper} mm flipper it predicts {mass:,.0f} grams.",
        slots=axis_slots(Frame(FRAME.x, (2300, 6600)), (_FLIPPER, "Body mass (g)")),
    )


def _draw_mass() -> Chart:
    names = ("Penguins", "Learned line")
    kind = legends.color("kind", names, (MUTED, ACCENT), symbolOpacity=1, symbolSize=70)
    penguins = source("dots").transform_calculate(kind="'Penguins'")
    dots = marks.dots(penguins, kind, size=22, opacity=0.6)
    return plot(axes(), dots, marks.line("line"), _star(380), height=_SMALL)


def _star(size: int) -> Chart:
    return marks.star("star", size=size, strokeWidth=0)
