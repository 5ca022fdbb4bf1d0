"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....settings import same
from ....wording import significant
from ..line.words import loss_text
from .experiment import TINY, Descent

# The names of the pictures.
LINE, MAP, LOSSES, CODE = "line", "map", "losses", "code"

MISSING_LINE = "model.fit(X, y)"
FITTING_CODE = """
    X = penguins[["flipper_length_mm"]]
    y = penguins["body_mass_g"]

    model = LinearRegression()
    ___
    masses = model.predict(X)
    """

DESCENT_LOSS = Watch[Descent]("Loss", lambda it: loss_text(it.loss))


def on_descent(descent: Descent) -> str:
    rate, highest = descent.rate, descent.highest_rate
    if not descent.settings.descent_scaled:
        if rate > highest:
            return (
                "Without [[scaling]], this rate [[diverges|diverge]] at once. It would have to be "
                f"below about {significant(highest, 2)}."
            )
        return "Without [[scaling]], the tiny rate is safe. But the slope stays far too low."
    if descent.settings.descent_tiny:
        return "With a scaled feature, this rate is far too low. The line hardly moves."
    if same(rate, highest):
        return "At this rate, each step lands equally high on the other side. The loss never falls."
    if rate > highest:
        return (
            "At this rate, each step jumps over the lowest point and lands higher than before. "
            "Training [[diverges|diverge]]."
        )
    if same(rate, highest / 2):
        return "At this rate, the first step lands exactly on the lowest point."
    if descent.overshoots:
        return "At this rate, each step jumps over the lowest point, but lands nearer to it."
    return "At this rate, each step goes part of the way. The steps shrink as the ground flattens."


ABOUT_ONE_STEP = f"""
    The [[gradient]] says which way is uphill, and how steep it is. Each parameter changes by
    this rule: *new value = old value − learning rate × gradient*. Suppose that the height is
    3,200 and its gradient is −2,000. The minus sign means that the loss falls when the line
    goes up. With a learning rate of 0.1, the new height is 3,200 + 200 = 3,400.

    [[Scaling]] comes first. We subtract the mean from each flipper length, and divide by
    the standard deviation, which is a typical distance from the mean. The charts turn the
    line back into millimetres. Without scaling, the learning rate must be tiny: under
    **More**, turn scaling off, and divide the rate by {TINY:,}.
    """

ABOUT_OTHER_MODELS = """
    No. A straight line is so simple that a formula gives its best parameters directly.
    `LinearRegression` uses that formula, and finds the same line without any steps.

    [[Neural networks|neural network]] have no such formula. They learn by gradient descent,
    with thousands or even billions of parameters. A method called *backpropagation* works out
    their gradient.

    Other models learn in quite different ways. [[Nearest neighbours]] only stores its
    examples, and a [[random forest]] splits them into groups again and again.
    """
