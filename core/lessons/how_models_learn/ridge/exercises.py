"""Exercises and quiz questions on the ridge penalty."""

import random

from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....ml.polynomials import AS_GOOD
from ....wording import significant
from .experiment import RidgeResult, RidgeSettings
from .words import CROSS_VALIDATED_MSE, CURVE, ERRORS, LARGEST_COEFFICIENT, TRAINING_MSE


def _judge_alpha(result: RidgeResult) -> Judgement:
    fit, best = result.fit, result.sweep.best
    if fit.cross_validated_mse <= AS_GOOD * best.cross_validated_mse:
        return Judgement(
            True, f"Its cross-validated MSE is {significant(fit.cross_validated_mse)}."
        )
    advice = "stronger" if fit.power < best.power else "weaker"
    return Judgement(False, f"A {advice} penalty gives a lower cross-validated MSE.")


EXERCISES: Exercises[RidgeSettings, RidgeResult] = (
    Predict(
        id="learn-add-penalty",
        title="Add a penalty",
        setup=RidgeSettings(),
        then=RidgeSettings(-2.0),
        shows=(CURVE,),
        question="Alpha is almost 0, and the curve overfits. If we raise alpha to 0.01, what "
        "happens to the training MSE and the cross-validated MSE?",
        hint="A smoother curve cannot pass as close to every dot. Is that bad for hidden points?",
        right="Only the cross-validated MSE falls.",
        wrong={
            "Both of the errors fall.": "The curve no longer bends towards every dot, so the "
            "training MSE rises.",
            "Both of the errors rise.": "The training MSE did rise. But the smoother curve is far "
            "better on hidden points.",
            "Only the training MSE falls.": "That is what more overfitting looks like. A penalty "
            "does the opposite.",
        },
        claim=lambda before, after: (
            after.fit.training_mse > before.fit.training_mse
            and after.fit.cross_validated_mse < before.fit.cross_validated_mse
        ),
        watch=(TRAINING_MSE, CROSS_VALIDATED_MSE),
        explanation="The penalty made the huge coefficients too costly. The curve now fits its "
        "training points less closely, and hidden points far better.\n\nIts degree is still 15. "
        "Most of the old cross-validated MSE came from the earliest reading. When that point was "
        "hidden, the curve swung far away from it.",
    ),
    Goal(
        id="learn-best-alpha",
        title="Choose alpha",
        setup=RidgeSettings(),
        shows=(ERRORS, TRAINING_MSE.label, CROSS_VALIDATED_MSE.label, "ridge_power"),
        question="Is a stronger penalty always better? **Set alpha** to the value that you would "
        "choose for predicting new points.",
        hint="Try the whole slider, and look for the lowest cross-validated MSE. The first dip is "
        "not the deepest one.",
        judge=_judge_alpha,
        solve=lambda result: RidgeSettings(result.sweep.best.power),
        explanation=lambda result: (
            f"An alpha near {significant(10**result.fit.power, 1)} does best. With a much weaker "
            "penalty, the curve overfits. With a much stronger one, it becomes too flat and "
            "underfits.\n\nThe training MSE cannot choose alpha, because it is always lowest with "
            "the weakest penalty."
        ),
    ),
    Predict(
        id="learn-huge-penalty",
        title="A huge penalty",
        setup=RidgeSettings(-1.0),
        then=RidgeSettings(3.0),
        shows=(CURVE,),
        question="The strength of the penalty, alpha, is 0.1. How will the curve look if alpha "
        "goes up to 1,000?",
        hint="The coefficients multiply x, x², x³ and so on. What is left if they are all near 0?",
        right="Almost a flat line.",
        wrong={
            "Almost the true curve.": "The penalty knows nothing about the true curve. It only "
            "pushes the coefficients towards 0.",
            "Wilder than ever.": "Wild swings need large coefficients. Look at how small the "
            "largest one is.",
        },
        claim=lambda _, after: after.fit.curve.max() - after.fit.curve.min() < 0.1,
        watch=(LARGEST_COEFFICIENT, TRAINING_MSE),
        explanation="With every coefficient near 0, the model predicts about the mean at every "
        "time. It has become the [[baseline]].\n\nIn *a + bx + cx² + …*, only the constant *a* is "
        "left, because it has no penalty.",
    ),
)


def _choose_alpha(chance: random.Random) -> Problem:
    lowest, best = chance.randint(-3, 0), chance.choice([1, 2])
    alphas = [f"{10.0 ** (lowest + place):g}" for place in range(4)]
    training = [chance.randint(2, 5) + 6 * place for place in range(4)]
    hidden = [training[-1] + chance.randint(2, 5) + 9 * abs(place - best) for place in range(4)]
    rows = [" | ".join(map(str, row)) for row in zip(alphas, training, hidden, strict=True)]
    weak = (
        "This penalty is too weak. Its training MSE is lower, but it does worse on hidden houses."
    )
    strong = "This penalty is too strong, so the model underfits. A weaker one lowers both errors."
    return Choose(
        facts="You predict house prices with ridge, and try four values of alpha.\n\n"
        + "\n".join(["Alpha | Training MSE | Cross-validated MSE", "--- | ---: | ---:", *rows]),
        question="Which alpha should you use for new houses?",
        right=f"Alpha {alphas[best]}",
        wrong={
            f"Alpha {alpha}": weak if place < best else strong
            for place, alpha in enumerate(alphas)
            if place != best
        },
        explanation=f"Alpha {alphas[best]} has the lowest cross-validated MSE, {hidden[best]}. "
        "That error is measured on hidden houses, so it is the best guide to new ones.",
    )


QUIZ = (Question("quiz-learn-alpha", "House prices", _choose_alpha),)
