"""Exercises on gradient descent and on regularisation."""

from ....course.exercise import Exercises, Goal, Judgement, Predict
from ....how_models_learn.descent import Descent
from ....how_models_learn.ridge import RidgeResult
from ....how_models_learn.settings import STEPS, TINY, DescentSettings, RidgeSettings
from ....overfitting.polynomials import AS_GOOD
from ....wording import significant
from ..figures import (
    CROSS_VALIDATED_MSE,
    DESCENT_LOSS,
    LARGEST_COEFFICIENT,
    TRAINING_MSE,
    loss_text,
)


def _judge_one_step(descent: Descent) -> Judgement:
    loss = f"After one step, the loss is {loss_text(descent.loss)}."
    if descent.has_arrived:
        return Judgement(True, loss)
    where = "goes past" if descent.overshoots else "stops before"
    return Judgement(False, f"{loss} The step {where} the + on the map.")


DESCENT: Exercises[DescentSettings, Descent] = (
    Predict(
        id="learn-high-rate",
        title="Take longer steps",
        setup=DescentSettings(),
        then=DescentSettings(4, 1.1),
        question="With a learning rate of 0.10, the loss gets near its lowest value within 20 "
        "steps. Suppose that we raise the rate to 1.10, and take 4 steps. What happens to the "
        "loss?",
        hint="A step starts in the downhill direction. What if it is much longer than the valley "
        "is wide?",
        look_at="map of the loss",
        right="It grows with every step",
        wrong={
            "It reaches its lowest value": (
                "Longer steps help only up to a point. Look at the map: each step jumps right over "
                "the +, and lands further away."
            ),
            "It falls, but more slowly": (
                "Look at the chart of the loss: it goes up. Each step starts downhill, but it is "
                "so long that it ends high on the other side."
            ),
        },
        claim=lambda before, after: (
            before.losses[STEPS] < 1.01 * before.penguins.lowest_loss
            and list(after.losses) == sorted(after.losses)
        ),
        watch=(DESCENT_LOSS,),
        explanation="Each step jumps over the lowest point, and lands higher on the other side. "
        "The ground is steeper there, so the next step is even longer. We say that training "
        "[[diverges|diverge]]. The cure is a lower learning rate.",
    ),
    Goal(
        id="learn-one-step",
        title="Arrive in one step",
        setup=DescentSettings(descent_step=1),
        free=("descent_rate",),
        question="Leave the Step slider at 1. Find the learning rate that reaches the lowest loss "
        "in this single step.",
        hint="Move the learning rate until the large dot on the map lies on the +.",
        look_at="map of the loss",
        judge=_judge_one_step,
        solve=lambda descent: DescentSettings(1, round(descent.highest_rate / 2, 2)),
        explanation="A rate of 0.50 lands exactly on the least squares line. That works only "
        "because, after scaling, this valley is equally steep in every direction. Most models have "
        "no such rate, so people try a few rates and watch the loss.",
    ),
    Predict(
        id="learn-unscaled",
        title="Leave out the scaling",
        setup=DescentSettings(3),
        then=DescentSettings(3, descent_scaled=False),
        question="So far we have used [[scaling]]: the flipper lengths were shifted and shrunk to "
        "numbers from about −2 to 2. Suppose that we leave them in millimetres, at about 200, and "
        "keep the learning rate. What happens?",
        hint="With numbers near 200, a small change in the slope moves every prediction a lot.",
        look_at="loss at each step",
        right="The loss becomes enormous",
        wrong={
            "Nothing changes at all": (
                "The best line is the same, but the way to it is not. Larger numbers give a far "
                "larger gradient, and so far longer steps."
            ),
            "The loss falls much faster": (
                "The steps did get longer, but far too long. The triangles show that the loss is "
                "off the chart after one step."
            ),
        },
        claim=lambda before, after: before.loss < before.losses[0] and after.losses[1] > 1e9,
        watch=(DESCENT_LOSS,),
        explanation=lambda _, after: (
            "Larger numbers give a far larger gradient, so the same rate now diverges. The rate "
            f"would have to be below about {significant(after.highest_rate, 2)}. This is one "
            "reason to scale features before training."
        ),
    ),
    Predict(
        id="learn-tiny-rate",
        title="Tiny steps instead of scaling",
        setup=DescentSettings(STEPS, 0.5, descent_scaled=False),
        then=DescentSettings(STEPS, 0.5, descent_scaled=False, descent_tiny=True),
        question=f"The feature is not scaled, and training diverges. Suppose that we divide the "
        f"learning rate by {TINY:,}. Where is the line after {STEPS} steps?",
        hint="One rate sets the length of every step. Can tiny steps take the line a long way?",
        right="Among the dots, but far too flat",
        wrong={
            "On the least squares line": (
                "The loss fell at first, but look at the map. The path has almost stopped, far to "
                "the left of the +."
            ),
            "Still far outside the chart": (
                "This rate is small enough not to diverge. The line is back in the chart."
            ),
        },
        claim=lambda before, after: before.loss > 1e9 and 0 < after.line.slope < 10,
        watch=(DESCENT_LOSS,),
        explanation="The line soon gets to the right height, but then its slope hardly changes. "
        "Without scaling, a rate that is safe in one direction is far too slow in the other. With "
        "scaling, one rate suits both.",
    ),
)


def _judge_alpha(result: RidgeResult) -> Judgement:
    fit, best = result.fit, result.sweep.best
    error = f"The cross-validated MSE is {significant(fit.cross_validated_mse)}."
    if fit.cross_validated_mse <= AS_GOOD * best.cross_validated_mse:
        return Judgement(True, error)
    advice = "stronger" if fit.power < best.power else "weaker"
    return Judgement(False, f"{error} A {advice} penalty can do better.")


RIDGE: Exercises[RidgeSettings, RidgeResult] = (
    Predict(
        id="learn-add-penalty",
        title="Add a penalty",
        setup=RidgeSettings(),
        then=RidgeSettings(-2.0),
        question="Alpha is now almost 0, and the curve overfits. Suppose that we raise alpha to "
        "10^-2, which is 0.01. What happens to the training MSE and the cross-validated MSE?",
        hint="A smoother curve cannot pass as close to every dot. Is that bad for hidden points?",
        right="Training rises, cross-validated falls",
        wrong={
            "Both of the errors fall": (
                "The curve no longer bends towards every dot, so it fits the training points less "
                "closely. Look at the training MSE."
            ),
            "Both of the errors rise": (
                "The training MSE did rise. But the wild swings are gone, so look at the "
                "cross-validated MSE."
            ),
            "Training falls, cross-validated rises": (
                "That is what more overfitting looks like. A penalty does the opposite."
            ),
        },
        claim=lambda before, after: (
            after.fit.training_mse > before.fit.training_mse
            and after.fit.cross_validated_mse < before.fit.cross_validated_mse
        ),
        watch=(TRAINING_MSE, CROSS_VALIDATED_MSE, LARGEST_COEFFICIENT),
        explanation="The wild swings needed huge coefficients, and the penalty made those too "
        "costly. The curve now fits its training points a little worse, and hidden points far "
        "better. Its degree is still 15.",
    ),
    Goal(
        id="learn-best-alpha",
        title="Choose alpha",
        setup=RidgeSettings(),
        free=("ridge_power",),
        question="Is a stronger penalty always better? Try the whole slider. Then leave it at the "
        "alpha that you would choose for predicting new points.",
        hint="Look for the lowest cross-validated MSE. The first dip is not the deepest one.",
        look_at="error against alpha",
        judge=_judge_alpha,
        solve=lambda result: RidgeSettings(result.sweep.best.power),
        explanation=lambda result: (
            f"An alpha near {significant(10**result.fit.power, 1)} does best. With a much weaker "
            "penalty, the curve overfits. With a much stronger one, it becomes too flat and "
            "underfits. The training MSE cannot choose alpha, because it is always lowest with the "
            "weakest penalty."
        ),
    ),
    Predict(
        id="learn-huge-penalty",
        title="A huge penalty",
        setup=RidgeSettings(-1.0),
        then=RidgeSettings(3.0),
        question="Suppose that alpha goes up to 10^3, which is 1,000. How will the curve look?",
        hint="The coefficients multiply x, x², x³ and so on. What is left if they are all near 0?",
        right="Almost a flat line",
        wrong={
            "Almost the true curve": (
                "The penalty knows nothing about the true curve. It only pushes the coefficients "
                "towards 0."
            ),
            "Wilder than ever": (
                "Wild swings need large coefficients. Look at how small the largest one is."
            ),
        },
        claim=lambda _, after: after.fit.curve.max() - after.fit.curve.min() < 0.1,
        watch=(LARGEST_COEFFICIENT, TRAINING_MSE),
        explanation="With every coefficient near 0, only the constant *a* is left, because it has "
        "no penalty. So the model predicts about the mean at every time. It has become the "
        "[[baseline]].",
    ),
)
