"""Exercises and quiz questions on hidden points and overfitting."""

from dataclasses import replace
from random import Random

import numpy as np

from ....course.beats import Beat
from ....course.exercise import Choose, Compute, Exercises, Explain, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....ml.own_points import Change, Edits
from ....ml.polynomials import AS_GOOD, sweep_simulated
from ....wording import decimal, listed, significant, times
from . import words
from .fits import FitResult
from .folds import FoldResult
from .settings import FitSettings, FoldSettings


def _worst(result: FoldResult) -> float:
    return max(fold.mse for fold in result.turns)


def _best(result: FoldResult) -> float:
    return min(fold.mse for fold in result.turns)


def _training(result: FitResult) -> float:
    return result.fit.training_mse


def _hidden(result: FitResult) -> float:
    return result.fit.cross_validated_mse


def _as_shown(error: float) -> float:
    return float(f"{error:.3g}")


_TEST = (words.CURVE, words.NEW_POINTS)
_BOTH_MISSES = (words.OLD_MISS.label, words.NEW_MISS.label)
_BOTH_ERRORS = (words.ERRORS, words.TRAINING_MSE.label, words.CROSS_VALIDATED_MSE.label)


_SMALL_MISS = 10  # centimetres


def _good_degrees(result: FitResult) -> list[int]:
    """Those that cross-validation favours, and the one with the smallest miss on screen."""
    fits, limit = result.sweep.fits, AS_GOOD * result.sweep.best.cross_validated_mse
    smallest_miss = min((fit.degree for fit in fits), key=lambda each: result.at(each).new_miss)
    return sorted({smallest_miss, *(it.degree for it in fits if it.cross_validated_mse <= limit)})


def _judge_degree(result: FitResult) -> Judgement:
    degree, good = result.fit.degree, _good_degrees(result)
    now = (
        f"Degree {degree} misses the new points by {words.centimetres(result.new_miss)} on average."
    )
    if degree in good:
        return Judgement(True, now)
    if degree < min(good):
        return Judgement(False, f"{now} A curve with more bends can do better.")
    if round(result.new_miss) <= _SMALL_MISS:
        return Judgement(False, f"{now} That is good, but a simpler curve does about as well.")
    return Judgement(False, f"{now} A curve with fewer bends can do better.")


def _explain_degree(result: FitResult) -> str:
    good = listed([str(degree) for degree in _good_degrees(result)])
    return (
        f"Degrees {good} all follow the pattern and ignore most of the noise. Always judge a model "
        "on points that it has not seen.\n\nThe old points cannot choose for you, because degree "
        "15 misses them least. When two models do about equally well, take the simpler one."
    )


_FAR = 3  # more than the middle of the chart gives, which is where a typed point starts
_OUTLIER = Change(0.2, -1.5)


def _moved_by(result: FitResult, degree: int) -> float:
    """The most that the learner's changes move this degree's curve, between the made-up points."""
    before = sweep_simulated(result.settings)
    x = np.linspace(before.sample.x.min(), before.sample.x.max(), 500)
    return float(np.abs(result.sweep.at(degree).curve(x) - before.at(degree).curve(x)).max())


def _judge_outlier(result: FitResult) -> Judgement:
    plane = result.sweep.sample.plane
    if plane is None:
        return Judgement(False, "Click or tap the chart with the curve, to add a point.")
    if len(plane.added) != 1 or len(plane.kept) < len(plane.made_up):
        return Judgement(
            False, "Add just one point, and remove none. **Undo** takes a change back."
        )
    curve, line = _moved_by(result, 15), _moved_by(result, 1)
    moved = f"Between the made-up points, your point moves the curve by up to {decimal(curve, 2)}."
    if round(curve, 2) < _FAR:  # judged as it is shown
        return Judgement(False, f"{moved} Press **Undo**, and try another place.")
    return Judgement(True, f"{moved} It moves the line of degree 1 by at most {decimal(line, 2)}.")


FOLD_EXERCISES: Exercises[FoldSettings, FoldResult] = (
    Compute(
        id="fit-lucky-turn",
        title="Compare the folds",
        setup=FoldSettings(),
        shows=(words.ALL_FOLDS, words.FOLD_MSE.label, "hidden_fold"),
        question="Find the fold with the highest MSE and the fold with the lowest MSE. How many "
        "times as large is the highest MSE as the lowest?",
        hint="Look for the tallest bar and the shortest bar. Set **Hidden fold** to each of them "
        "and read its MSE. Then divide the larger MSE by the smaller one.",
        answer=lambda result: _worst(result) / _best(result),
        from_screen=lambda result: _as_shown(_worst(result)) / _as_shown(_best(result)),
        tolerance=0.2,
        slips={
            "That is the difference between the two. Divide the larger MSE by the smaller one.": (
                lambda result: _worst(result) - _best(result)
            )
        },
        explanation=lambda result: (
            f"The highest MSE is {significant(_worst(result))} and the lowest is "
            f"{significant(_best(result))}, so the highest is "
            f"**{times(_worst(result), _best(result))}** as large.\n\nOne test depends a lot on "
            "which points are hidden. That is why cross-validation averages all the folds."
        ),
    ),
    Explain(
        id="fit-why-hide",
        title="Explain why we hide points",
        setup=FoldSettings(),
        shows=(words.ONE_FOLD, words.HIDDEN),
        question="When we hide points, the model has fewer to learn from. Why don't we train it on "
        "all the points, and measure its errors on those same points?",
        hint="Think of a student who saw the exam's questions and answers the day before. What "
        "does a good mark tell you about that student?",
        claim=lambda result: result.training_mse < result.cross_validated_mse,
        explanation=lambda result: (
            "Training moves the model towards the points that it sees, so its error on those "
            f"points is too optimistic.\n\nThis model's MSE is "
            f"{significant(result.training_mse)} on its own training points, but "
            f"{significant(result.cross_validated_mse)} on hidden "
            "points. Only hidden points show how well it will predict new ones."
        ),
    ),
)

FIT_EXERCISES: Exercises[FitSettings, FitResult] = (
    Predict(
        id="fit-degree-15",
        title="Try a very flexible curve",
        setup=FitSettings(),
        then=FitSettings(degree=15),
        shows=_TEST,
        watch=(words.OLD_MISS, words.NEW_MISS),
        question="At degree 4, the curve misses the old dots and the new triangles only a little. "
        "What will happen to the misses at degree 15?",
        hint="A curve with many bends can pass close to every dot. What might it do in the gap "
        "where there are no dots?",
        right="Only the old points' misses shrink.",
        wrong={
            "Both kinds of miss shrink.": (
                "The curve is closer to the old dots. But it swings in the gap between them, far "
                "from some triangles."
            ),
            "Both kinds of miss grow.": (
                "The new misses did grow. But with more bends, the curve passes closer to the "
                "dots that it learned from."
            ),
            "Only the new points' misses shrink.": (
                "It is the other way round. The curve is closer to the old dots, and farther from "
                "the new triangles."
            ),
        },
        claim=lambda before, after: (
            after.old_miss < before.old_miss and after.new_miss > 2 * before.new_miss
        ),
        explanation="The curve now bends to follow the noise in the old dots, so it misses the new "
        "points by much more. This is called [[overfitting]].\n\nThe largest misses are in the "
        "gaps, where no dot holds the curve in place. A small miss on the training points does "
        "not prove that a model is good.",
    ),
    Goal(
        id="fit-best-degree",
        title="Choose the best degree",
        setup=FitSettings(degree=15),
        shows=(*_TEST, *_BOTH_MISSES, "degree"),
        question="Degree 15 is too flexible. **Lower the degree** as far as you can, with an "
        f"average miss of {_SMALL_MISS} cm or less on the new points.",
        hint="Go down until the miss on the new points grows again. Then go back up by one.",
        judge=_judge_degree,
        solve=lambda result: replace(result.settings, degree=min(_good_degrees(result))),
        explanation=_explain_degree,
    ),
    Compute(
        id="fit-flattery",
        title="Compare the two errors",
        setup=FitSettings(degree=8),
        shows=_BOTH_ERRORS,
        question="At degree 8, how many times as large is the cross-validated MSE as the training "
        "MSE? A whole number is close enough.",
        hint="Divide the cross-validated MSE by the training MSE.",
        answer=lambda result: _hidden(result) / _training(result),
        from_screen=lambda result: _as_shown(_hidden(result)) / _as_shown(_training(result)),
        tolerance=0.7,  # the whole numbers on both sides of the answer pass
        slips={
            "That is too small. Divide the cross-validated MSE by the training MSE.": (
                lambda result: _hidden(result) - _training(result)
            )
        },
        explanation=lambda result: (
            f"Divide {significant(_hidden(result))} by {significant(_training(result))}. The error "
            f"on hidden points is about **{times(_hidden(result), _training(result))}** as large. "
            "A wide gap between the two errors is a sign of [[overfitting]]."
        ),
    ),
    Predict(
        id="fit-more-data",
        title="Give degree 15 more data",
        setup=FitSettings(degree=15),
        then=FitSettings(degree=15, fit_samples=300),
        lead=(
            Beat(
                "A curve like this one is called a [[polynomial]]. Cross-validation lets us test "
                "every degree, even when we have no new measurements.",
                shows=(words.CURVE,),
                sets={"degree": 4},
            ),
            Beat(
                "The dashed line is the MSE on the training points, and the solid line is the "
                "cross-validated MSE. On this [[log scale]], each grid line is 10 times the one "
                "below it. **Raise the degree**, and watch the lines part.",
                shows=(*_BOTH_ERRORS, "degree"),
            ),
            Beat(words.on_large_errors, shows=_BOTH_ERRORS, sets={"degree": 15}),
        ),
        shows=_TEST,
        watch=(words.NEW_MISS,),
        question="With 30 points, degree 15 overfits. What will happen to its misses on the new "
        "points when it learns from 300 points?",
        hint="The curve swings in the gaps between the dots. What happens to those gaps when "
        "there are ten times as many dots?",
        right="They become as small as degree 4's.",
        wrong={
            "They stay about as large as before.": (
                "With 300 points there are no wide gaps, so the curve has no room to swing."
            ),
            "They become even larger than before.": (
                "The curve has no more bends than before. It cannot follow 300 noisy points, so "
                "it runs through the middle of them."
            ),
            "They fall all the way to zero.": (
                "They did fall, but not to zero. Each new point has noise that no model can "
                "predict."
            ),
        },
        claim=lambda before, after: (
            after.new_miss < before.new_miss / 2 and after.new_miss < 1.2 * after.at(4).new_miss
        ),
        explanation=lambda _, after: (
            "The gaps are filled, so the curve has no room to swing. More data is one way to "
            "reduce overfitting.\n\nOn the same points, degree 4 misses by "
            f"{words.centimetres(after.at(4).new_miss)}."
        ),
    ),
    Predict(
        id="fit-line-more-data",
        title="Give the straight line more data",
        setup=FitSettings(degree=1),
        then=FitSettings(degree=1, fit_samples=500),
        shows=_TEST,
        watch=(words.NEW_MISS,),
        question="With 30 points, the straight line (degree 1) predicts much worse than degree 4. "
        "How does the line do when both models learn from 500 points?",
        hint="Imagine the best straight line that anyone could draw through the dots. How close "
        "can it stay to them?",
        right="It is still much worse than degree 4.",
        wrong={
            "It is about as good as degree 4.": (
                "More data helps a model that follows noise. The line has another problem: it "
                "cannot bend."
            ),
            "It is now better than degree 4.": (
                "A simple model wins only if it can follow the pattern, and a line cannot bend."
            ),
        },
        claim=lambda _, after: after.new_miss > 3 * after.at(4).new_miss,
        explanation=lambda _, after: (
            "A line cannot bend, however many points it sees. More data does not fix "
            "[[underfitting]].\n\nOn the same points, degree 4 misses by only "
            f"{words.centimetres(after.at(4).new_miss)}."
        ),
    ),
    Explain(
        id="fit-noise-floor",
        title="Explain the error that remains",
        setup=FitSettings(fit_samples=500, fit_noise=0.3, fit_all_degrees=True),
        shows=(words.CURVE, words.TRUE_CURVE, words.CROSS_VALIDATED_MSE.label, "degree"),
        question=lambda result: (
            "Even with 500 points, no degree has a cross-validated MSE much below "
            f"{significant(result.sweep.best.cross_validated_mse, 2)}. Why not? Could a better "
            "model reach 0?"
        ),
        hint="Suppose that your model was the true curve itself. Would it pass through every "
        "point?",
        claim=lambda result: (
            abs(result.sweep.best.cross_validated_mse / result.settings.fit_noise**2 - 1) < 0.1
        ),
        explanation=lambda result: (
            "Each point is the true curve plus random noise. Even the true curve misses a typical "
            f"point by about {result.settings.fit_noise:g}, so its MSE is about "
            f"{result.settings.fit_noise:g}² = {result.settings.fit_noise**2:.2f}.\n\nNo model "
            "can predict the noise, so on average no model can do better on new points."
        ),
    ),
    Goal(
        id="fit-outlier",
        title="Move the curve with one point",
        setup=FitSettings(degree=15),
        shows=(words.CURVE, "fit_points"),
        question="Click or tap the chart to add just one point. Place it so that the curve of "
        f"degree 15 moves up or down by at least {_FAR}, somewhere between the made-up points.",
        hint="Look for the wide gap between the points, where nothing holds the curve in place. "
        "Put your point near the left end of that gap, and far below the curve.",
        judge=_judge_outlier,
        solve=lambda result: replace(result.settings, fit_points=Edits((_OUTLIER,)).text),
        explanation="A point that lies far from the others is called an outlier. A flexible curve "
        "can bend to reach it, most easily in a gap between the other points.\n\nA straight "
        "line cannot bend, so the other points hold it in place.",
    ),
)


# Each set of errors has a whole number as its MSE, and no known mistake leads to that number.
_ERRORS = ((1, 1, 2), (1, 2, 2), (1, 1, 4), (2, 2, 4), (1, 2, 4), (1, 1, 5), (1, 2, 5), (1, 4, 4))


def _work_out_mse(chance: Random) -> Problem:
    errors = chance.sample(chance.choice(_ERRORS), 3)
    predictions = chance.sample(range(20, 70, 10), 3)
    days = "\n".join(
        f"{predicted} | {predicted + chance.choice((-error, error))}"
        for predicted, error in zip(predictions, errors, strict=True)
    )
    squares = [error**2 for error in errors]
    mse = sum(squares) // 3
    return Compute(
        facts="A bakery's model predicts how many cakes it will sell in a day. The bakery tests "
        f"the model on three held-out days.\n\nPredicted | Sold\n---: | ---:\n{days}",
        question="What is the model's mean squared error (MSE) on these three days?",
        answer=mse,
        tolerance=0.05,
        slips={
            "That is the sum of the squared errors. Divide it by the three days.": sum(squares),
            "That is the average error. Square each error before you average.": sum(errors) / 3,
        },
        explanation=f"The errors are {listed([str(error) for error in errors])} cakes. Square "
        f"them and take the average: ({' + '.join(map(str, squares))}) ÷ 3 = **{mse}**.",
    )


def _choose_a_model(chance: Random) -> Problem:
    good, overfit, underfit = chance.sample(["Model A", "Model B", "Model C"], 3)
    low = chance.randint(12, 20)
    errors = {
        good: (low, low + chance.randint(2, 5)),
        overfit: (chance.randint(1, 5), chance.randint(60, 95)),
        underfit: (low + 30, low + 31),
    }
    rows = [f"{name} | {seen} | {hidden}" for name, (seen, hidden) in sorted(errors.items())]
    models = "\n".join(["Model | Training MSE | Cross-validated MSE", "--- | ---: | ---:", *rows])
    return Choose(
        facts="A town trains three models to predict how many bicycles people will rent in an "
        f"hour.\n\n{models}",
        question="Which model should the town use for next week?",
        right=good,
        order=tuple(sorted(errors)),
        wrong={
            overfit: (
                f"{overfit} has the lowest training MSE, but the highest error on hidden data. It "
                "is overfitting. Next week is new data, so compare the cross-validated MSEs."
            ),
            underfit: (
                f"The two errors of {underfit} are close together, but both are high. It is "
                "underfitting. Look for the lowest cross-validated MSE."
            ),
        },
        explanation=f"{good} has the lowest cross-validated MSE, so it is the best at predicting "
        f"data that it has not seen. {overfit} is overfitting, and {underfit} is underfitting.",
    )


HIDDEN_POINTS_QUIZ = (
    Question("quiz-ml-mse", "Work out an MSE", _work_out_mse),
    Question("quiz-ml-model", "Choose a model", _choose_a_model),
)
