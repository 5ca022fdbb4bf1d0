"""A neural network: its regions and its loss during training, and a diagram of its neurons."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, expr, slot
from ....charts.plane import two_lines
from ....charts.regions_image import regions_image
from ....charts.style import HELD_OUT, MUTED, NEGATIVE, POSITIVE, SOLID, TRAINING, Stroke
from ....wording import counted, decimal
from ..charts import fit_picture
from .experiment import Network

# The side of a neuron's square, in pixels: as large as its share of the chart allows.
_TILE = "min(0.88 * datum.tall * height, 0.42 * datum.wide * width, 110)"
_TOP = 1.1  # of the diagram. The neurons stand between 0 and 1, under their headings.
_SIGNS = ("Positive weight", "Negative weight")
_LOSSES = ("Training loss", "Held-out loss")
_TICKS = (1, 3, 10, 30, 100, 300, 1000)


def snapshot_picture(network: Network) -> Picture:
    """The regions, in an image that is small enough to send for every snapshot."""
    return fit_picture(network.fit, pixels=300)


def loss_picture(network: Network) -> Picture:
    """The two losses up to this snapshot, on axes that have room for the whole run."""
    losses = pd.DataFrame(
        {"step": max(1, each.step), "line": line, "loss": loss}
        for each in network.so_far
        for line, loss in zip(_LOSSES, (each.training_loss, each.held_out_loss), strict=True)
    )
    now = network.so_far[-1]
    figures = [
        f"Steps so far: {now.step:,}",
        f"Held-out loss: {decimal(now.held_out_loss)}",
        f"Training loss: {decimal(now.training_loss)}",
    ]
    run = network.training.snapshots
    highest = max(max(each.training_loss, each.held_out_loss) for each in run)
    steps = max(2, network.training.steps)
    return Picture(
        draw=_draw_losses,
        data={"lines": losses, "now": losses.tail(2), "figures": {"text": ["\n".join(figures)]}},
        name="Loss during training",
        description=". ".join(figures) + ".",
        slots={
            "steps": [1, steps],
            "ticks": [tick for tick in _TICKS if tick <= steps],
            "losses": [0, round(max(1, 1.45 * highest), 1)],  # with room for the figures
        },
    )


def _draw_losses() -> Chart:
    ticks = {"values": slot("ticks"), "format": "d", "grid": False}
    scale = {"type": "log", "padding": 10}
    x = x_axis("step", "Training steps (log scale)", slot("steps"), scale, **ticks)
    y = y_axis("loss", "Loss", slot("losses"))
    # The figures stand in a corner, since the two dots often lie on top of each other.
    return two_lines(x, y, _LOSSES, (TRAINING, HELD_OUT)) + marks.note("figures", dx=-16)


def network_picture(network: Network) -> Picture:
    """Each neuron is a small map, and each line a weight."""
    sizes = network.sizes
    across, gap = (np.arange(len(sizes)) + 0.5) / len(sizes), 1 / max(sizes)
    room = {"wide": 1 / len(sizes), "tall": gap / _TOP}

    def place(layer: int, neuron: int) -> tuple[float, float]:
        return across[layer], 0.5 + gap * ((sizes[layer] - 1) / 2 - neuron)

    neurons = [
        (*place(layer, neuron), regions_image(response, pixels=96))
        for layer, responses in enumerate(network.responses)
        for neuron, response in enumerate(responses)
    ]
    links = [
        (*place(layer, start), *place(layer + 1, end), abs(weight), _SIGNS[int(weight < 0)])
        for layer, weights in enumerate(network.fit.estimator.coefs_)
        for (start, end), weight in np.ndenumerate(weights)
    ]
    fields = ["x", "y", "x2", "y2", "size", "sign"]
    hidden = ["Hidden"] if len(sizes) == 3 else [f"Hidden {n}" for n in range(1, len(sizes) - 1)]
    return Picture(
        draw=_draw,
        data={
            "neurons": pd.DataFrame(neurons, columns=["x", "y", "url"]).assign(**room),
            "links": pd.DataFrame(links, columns=fields).assign(**room),
            "headings": {"x": across, "text": ["Features", *hidden, "Output"]},
        },
        name="The network",
        description=f"Two features feed {counted(len(hidden), 'hidden layer')} of "
        f"{counted(sizes[1], 'neuron')} and one output, through {network.weight_count} weights.",
    )


def _draw() -> Chart:
    colors, dashes = (POSITIVE, NEGATIVE), (SOLID, (5, 2))
    signs = legends.color_and_dash("sign", _SIGNS, colors, dashes, orient="bottom")
    width = expr("lerp([0.3, 4], min(datum.size / 5, 1))")  # thickest from a weight of 5
    # A line starts and ends at the edge of a tile, since the tiles are see-through.
    ends = {"xOffset": expr(f"{_TILE} / 2"), "x2Offset": expr(f"-{_TILE} / 2")}
    edge = {"shape": "square", "color": MUTED, "strokeWidth": Stroke.HAIR}
    return plot(
        (x_axis("x", None, (0, 1)).axis(None), y_axis("y", None, (0, _TOP)).axis(None)),
        marks.rule("links", *signs, x2="x2:Q", y2="y2:Q", width=width, opacity=0.8, **ends),
        marks.mark("image", "neurons", alt.Url("url:N"), width=expr(_TILE), height=expr(_TILE)),
        marks.rings("neurons", size=expr(f"pow({_TILE}, 2)"), **edge),
        marks.label("headings", column("text"), y=8, bold=True),
    )
