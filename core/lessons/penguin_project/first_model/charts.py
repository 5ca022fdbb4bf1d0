"""What a first model knows of the penguins, and how it does in practice and in its test."""

import numpy as np

from ....charts import marks
from ....charts.axes import plot, x_axis
from ....charts.key import key, key_rows
from ....charts.picture import Chart, Picture, column, expr, where
from ....charts.style import ACCENT, CLASS_COLORS, INK, MUTED
from ....wording import percent
from ..analysis.comparing import BASELINE
from ..analysis.settings import EVERYTHING, MASS
from ..analysis.splitting import Split
from ..charts import HIDDEN, SEXES, UNSEEN_Y, Share, crowd_picture, looks_of, shares_picture
from ..plots import jitter
from .experiment import Outcome, Practice

_RIGHT = ("right", CLASS_COLORS[3], "M-1,.1L-.7,-.2L-.3,.2L.7,-.8L1,-.5L-.3,.8Z")
_WRONG = ("wrong", INK, "M-.8,-.5L-.5,-.8L.8,.5L.5,.8ZM.5,-.8L.8,-.5L-.5,.8L-.8,.5Z")
_RING = "M-1,0A1,1 0 1 1 1,0A1,1 0 1 1 -1,0M-.75,0A.75,.75 0 1 0 .75,0A.75,.75 0 1 0 -.75,0"


def features_picture(rows: Split, features: str, is_right: np.ndarray | None = None) -> Picture:
    """The training penguins, set apart only by what the model knows. Rings mark its mistakes."""
    penguins = rows.training
    bands, band = np.unique(penguins["species"], return_inverse=True)
    names, within = list(bands), jitter(len(penguins))
    if features == EVERYTHING:
        names[0] += " (higher up means a thicker bill)"
        within = penguins.groupby("species")["bill_depth_mm"].rank(pct=True).to_numpy() * 0.7 + 0.15
    y = (band + 1.1 - within) / len(bands)
    if features == MASS:
        names, y = ["All species (only left to right matters)"], 1.1 - within
    description = f"The model knows: {features.lower()}."
    entries = list(SEXES)
    if is_right is not None:
        entries.append(("mistake", INK, _RING))
        description += f" It gets {is_right.sum()} of the {len(is_right)} penguins right."
    is_ringed = np.zeros(len(y), bool) if is_right is None else ~is_right
    dots = {"x": penguins["body_mass_g"], "y": y, "ringed": is_ringed}
    return Picture(
        draw=_draw_features,
        data={
            "penguins": dots | looks_of([SEXES[int(each)] for each in rows.y_train]),
            "bands": {"y": np.arange(len(names)) / len(names), "name": names},
            "key": key_rows(entries),
        },
        name="The training penguins, by their features",
        description=description,
    )


def _draw_features() -> Chart:
    size, look = "sqrt(width * height) / 7", {"color": column("color"), "shape": column("shape")}
    return plot(
        (x_axis("x", "Body mass (g)", (2500, 6500), grid=False, tickCount=4), UNSEEN_Y),
        marks.level(where("bands", "datum.y > 0"), color=MUTED, opacity=0.5),
        marks.dots("penguins", size=expr(size), opacity=0.85, **look),
        marks.rings(where("penguins", "datum.ringed"), size=expr(f"3 * {size}"), strokeWidth=1),
        marks.label("bands", column("name"), x=0, dy=9, align="left", bold=True),
        *key(),
    )


def practice_picture(practice: Practice) -> Picture:
    shares = []
    for name in practice.comparison.outputs:
        accuracy, is_own = practice.is_right(name).mean(), name == practice.settings.first_model
        words = f"{name}{' (yours)' * is_own}: {percent(accuracy, 0)}"
        shares.append(Share(words, accuracy, ACCENT if is_own else MUTED))
    return shares_picture(shares, "Practice accuracy", practice.is_right(BASELINE).mean())


def answers_picture(rows: Split, outcome: Outcome | None) -> Picture:
    count = len(rows.test)
    words, looks = f"{count} test penguins", [HIDDEN] * count
    if outcome:
        words = f"{outcome.is_right.sum()} of {count} right"
        looks = [_RIGHT if each else _WRONG for each in outcome.is_right]
    return crowd_picture({words: looks}, 10, "The test penguins")


def luck_picture(practice: Practice, outcome: Outcome | None) -> Picture:
    shares = [
        Share("Baseline in the test: ?", 0, MUTED),
        Share(f"Your practice accuracy: {percent(practice.accuracy, 0)}", practice.accuracy, MUTED),
        Share("Your model in the test: ?", 0),
    ]
    if outcome:
        words = f"Your model in the test: {percent(outcome.accuracy, 0)}"
        shares[0] = Share(
            f"Baseline in the test: {percent(outcome.baseline, 0)}", outcome.baseline, MUTED
        )
        shares[2] = Share(words, outcome.accuracy, interval=outcome.interval)
    return shares_picture(shares, "Accuracy")
