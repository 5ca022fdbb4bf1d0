"""Penguins, what a model learned from them, and a star for the penguin that it is asked about."""

import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot
from ....charts.key import LINE, key, key_rows
from ....charts.picture import Chart, Picture, column, either, expr
from ....charts.plane import group_slots, named_groups, places, polygon_corners, polygons
from ....charts.style import ACCENT, MUTED, Font
from ....ml.plane import Frame
from .models import FEATURES, FRAME, SPECIES, MassLine, NewPenguin, Sorter

_FLIPPER, _BILL = "Flipper length (mm)", "Bill length (mm)"


def groups_picture(
    sorter: Sorter, penguin: NewPenguin, with_regions: bool = True, with_star: bool = True
) -> Picture:
    """The examples by species or by cluster, and what the model makes of them."""
    are_species = sorter.names == SPECIES
    # Clusters get colours of their own, so that nobody takes them for the species.
    first_look = 0 if are_species else len(SPECIES)
    regions = sorter.regions() if with_regions else []
    dots, answer = places(sorter.penguins[FEATURES].to_numpy()), sorter.predict(penguin)
    star = {"x": [penguin.new_flipper], "y": [penguin.new_bill], "label": [f"{answer}?"]}
    description = f"{len(dots)} penguins by flipper and bill length."
    description += " Each of the three groups has a region." * with_regions
    if with_star:
        description += (
            f" A new penguin with a {penguin.new_flipper} mm flipper and a {penguin.new_bill} mm "
            f"bill lands in the region of {answer}."
        )
    size = float(np.clip(600 / len(dots) ** 0.5, 30, 200))  # the fewer, the larger
    return Picture(
        draw=_draw_groups,
        data={
            "polygons": polygon_corners(regions, range(first_look, first_look + 3)),
            "dots": dots.assign(group=np.take(sorter.names, sorter.groups), size=size),
            "star": pd.DataFrame(star)[: int(with_star)],
        },
        name="Penguins by species" if are_species else "Penguins in three clusters",
        description=description,
        slots=axis_slots(FRAME, (_FLIPPER, _BILL)) | group_slots(sorter.names, first_look),
    )


def _draw_groups() -> Chart:
    dots = marks.dots("dots", *named_groups(), size=column("size"), opacity=0.85)
    # The label goes on the side that has room for it.
    align = expr("datum.x > 222 ? 'right' : datum.x < 180 ? 'left' : 'center'")
    dy = either("datum.y < 34", -22, 24)
    label = marks.label("star", column("label"), align=align, dy=dy, size=Font.TITLE, bold=True)
    return plot(axes(), polygons(), dots, marks.star("star", size=650), label)


def mass_picture(line: MassLine, penguin: NewPenguin) -> Picture:
    mass = line.predict(penguin.new_flipper)
    dots = places(line.penguins[[FEATURES[0], "body_mass_g"]].to_numpy())
    return Picture(
        draw=_draw_mass,
        data={
            "dots": dots,
            "line": places(np.array([(x, line.predict(x)) for x in FRAME.x])),
            "star": {"x": [penguin.new_flipper], "y": [mass]},
            "key": key_rows([("Penguins", MUTED, "circle"), ("Model", ACCENT, LINE)]),
        },
        name="Body mass against flipper length",
        description=f"A rising line through {len(dots)} penguins. For a "
        f"{penguin.new_flipper} mm flipper it predicts {mass:,.0f} grams.",
        slots=axis_slots(Frame(FRAME.x, (2300, 6600)), (_FLIPPER, "Body mass (g)")),
    )


def _draw_mass() -> Chart:
    dots = marks.dots("dots", color=MUTED, size=30, opacity=0.6)
    return plot(axes(), dots, marks.line("line"), marks.star("star", size=650), *key(at_left=True))
