"""The figures and remarks, worded so that they are true of the result in hand."""

from ....ml.matrix import Matrix
from ....ml.metrics import METRICS
from ....wording import decimal
from ..words import fraction, why_undefined
from .experiment import Averaged, Averages

BARS = "bars"  # the picture, which gains each average by its name: "Macro"


def on_undefined(matrix: Matrix, averages: Averages) -> str:
    """How the classes with 0/0 enter the averages. Empty if there are none."""
    places = [place for place, value in enumerate(averages.per_class) if value is None]
    if not places:
        return ""
    if len(places) == 1:
        opening, those = why_undefined(matrix, averages.metric, places[0]), "That class is"
    else:
        reason = METRICS[averages.metric].undefined_because.format("one of them")
        opening = f"{averages.metric} is 0/0, which is undefined, for {len(places)} classes: "
        opening, those = f"{opening}{reason}.", "Those classes are"
    left_out = len(averages.entered) < len(averages.per_class)
    fate = "left out of" if left_out else "entered as 0 in"
    remark = f"{opening} {those} {fate} the macro and weighted averages."
    if averages.weighted is None:
        remark += " The other classes have no actual cases, so the weighted average is undefined."
    return remark


def on_averages(result: Averaged) -> str:
    return on_undefined(result.matrix, result.averages) or (
        f"The micro average equals the accuracy, {decimal(result.matrix.accuracy)}. That is always "
        "so when each case has one label, because every mistake is a false positive for one class "
        "and a false negative for another."
    )


def formulas(averages: Averages) -> list[str]:
    """The working of the micro, macro and weighted averages."""
    entered = [(decimal(value), cases) for value, cases in averages.entered]
    values = " + ".join(value for value, _ in entered)
    products = " + ".join(f"{cases} × {value}" for value, cases in entered)
    working = {
        "Micro": fraction(averages.metric, averages.pooled),
        "Macro": f"({values}) ÷ {len(entered)}",
        "Weighted": f"({products}) ÷ {sum(cases for _, cases in entered)}",
    }
    return [f"{name} = {working[name]} = {decimal(it)}" for name, it in averages.by_name.items()]


def about_averages(averages: Averages) -> str:
    return "".join(f"- {formula}\n" for formula in formulas(averages)) + (
        "\nUse the **macro** average when a small class matters as much as a large one. The "
        "**weighted** and **micro** averages mostly follow the large classes, so they can hide "
        "poor results on a small class, just as accuracy does.\n\n"
        "If a class is never predicted, its precision is 0/0. If it never occurs, its recall is "
        "0/0. By default, this page leaves such a class out of the macro and weighted averages. "
        "scikit-learn counts it as 0 and gives a warning, unless you set `zero_division`."
    )
