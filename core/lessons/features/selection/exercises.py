"""Exercises and quiz questions on feature selection and leakage."""

from dataclasses import replace
from random import Random

from ....course.exercise import Choose, Exercises, Explain, Goal, Judgement, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import counted, percent
from .leakage import BEFORE, CHANCE, KEEP, LeakResult, LeakSettings, run_leak
from .noise import FOREST, SelectionResult, SelectionSettings, run_selection, without_noise

_NOISY = SelectionSettings(noise_columns=200)
_TARGET, _MOST_COLUMNS = 0.95, 5


def _judge_few(result: SelectionResult) -> Judgement:
    columns = result.real_kept + result.noise_kept
    now = f"The accuracy is {percent(result.accuracy)} with {counted(columns, 'column')}."
    if columns > _MOST_COLUMNS:
        return Judgement(False, f"{now} The model may have at most {_MOST_COLUMNS} columns.")
    if result.accuracy < _TARGET:
        return Judgement(False, f"{now} You need an accuracy of {percent(_TARGET, 0)}.")
    return Judgement(True, now)


def _forest_holds(forest: SelectionResult) -> bool:
    clean = run_selection(without_noise(forest.settings))
    return clean.accuracy - 0.01 < forest.accuracy > run_selection(_NOISY).accuracy + 0.15


SELECTION: Exercises[SelectionSettings, SelectionResult] = (
    Predict(
        id="select-noise",
        title="Add columns of noise",
        setup=SelectionSettings(),
        then=_NOISY,
        free=("select_keep",),
        question=f"The number of noise columns grows from {SelectionSettings.noise_columns} to "
        f"{_NOISY.noise_columns}, and all the real columns stay. What happens to the accuracy?",
        hint="Every column adds to the distance between two wines, whether it is real or noise.",
        right="It falls to between 60% and 80%",
        wrong={
            "It stays about the same": (
                "Nearest neighbours cannot ignore a column. Every noise column adds to the "
                "distance. Look at the lower bar in the first chart."
            ),
            "It rises a little": (
                "Random numbers hold no information about the grape. Look at the lower bar in the "
                "first chart."
            ),
            "It falls below 45%": (
                "That would be about as bad as guessing. The real columns are still there, and "
                "they still help. Look at the lower bar in the first chart."
            ),
        },
        claim=lambda before, after: 0.6 < after.accuracy < 0.8,
        watch=(Watch("Cross-validated accuracy", lambda result: percent(result.accuracy)),),
        explanation="Most of the distance between two wines now comes from noise. So the nearest "
        "neighbours of a wine are often near only by luck, and many are from another grape.",
    ),
    Goal(
        id="select-few",
        title="Select the best columns",
        setup=_NOISY,
        free=("select_on", "select_keep"),
        question=f"Use feature selection to reach an accuracy of at least {percent(_TARGET, 0)}. "
        f"The model may have at most {_MOST_COLUMNS} columns.",
        hint="Switch on **Select columns**, and then lower **Columns to keep**. If you keep too "
        "few columns, the accuracy falls again.",
        judge=_judge_few,
        solve=lambda result: replace(result.settings, select_on=True, select_keep=_MOST_COLUMNS),
        explanation=lambda result: (
            f"A few real columns work better than all {len(result.kept)} columns together. You "
            "chose the number by looking at this accuracy, so the accuracy may be a little too "
            "high. A test set would give a fair score."
        ),
    ),
    Explain(
        id="select-forest",
        title="Compare two models on noise",
        setup=replace(_NOISY, select_model=FOREST),
        free=("select_model", "select_keep"),
        question=f"There are {_NOISY.noise_columns} noise columns. Under **More**, try both "
        "models. Why does the noise harm nearest neighbours, but not the random forest?",
        hint="A forest is made of trees. How many columns does one question in a tree use?",
        claim=_forest_holds,
        explanation=lambda result: (
            "Each question in a tree uses one column, which is chosen because it separates the "
            "classes well. So a forest does its own feature selection, and it still scores "
            f"{percent(result.accuracy)}. Nearest neighbours adds every column to the distance."
        ),
    ),
)

LEAKAGE: Exercises[LeakSettings, LeakResult] = (
    Predict(
        id="leak-before",
        title="Select before you split",
        setup=LeakSettings(),
        then=LeakSettings(leak_when=BEFORE),
        question=f"Each table has {LeakSettings.leak_columns:,} columns. What average accuracy "
        "does cross-validation report when we select the best ones **before splitting**?",
        hint="The selection will see the labels of all the rows, including the held-out rows.",
        right="It reports more than 80%",
        wrong={
            "It reports about 50%": (
                "A fair test would give that. But here the held-out rows helped to choose the "
                "columns. Look at the middle row of dots."
            ),
            "It reports about 60%": (
                "The effect is much larger. Among so many columns, some match the labels well by "
                "luck. Look at the middle row of dots."
            ),
            "It reports less than 40%": (
                "The columns were chosen because they match the labels, including the held-out "
                "labels. That raises the score. Look at the middle row of dots."
            ),
        },
        claim=lambda before, after: after.mean > 0.8 and abs(before.mean - CHANCE) < 0.05,
        watch=(Watch("Average cross-validated accuracy", lambda result: percent(result.mean)),),
        explanation=lambda before, after: (
            "This is leakage. The chosen columns match these rows by luck, including the held-out "
            "rows. The bottom row of dots shows the truth: on new rows, the same columns score "
            f"only {percent(after.fresh_mean)}."
        ),
    ),
    Explain(
        id="leak-columns",
        title="Explain why the leak grows",
        setup=LeakSettings(leak_when=BEFORE, leak_columns=KEEP),
        free=("leak_columns",),
        question=f"With only {KEEP} columns, selecting before splitting does no harm. Now raise "
        "**Columns**. Every new column is noise, so why does the reported accuracy rise?",
        hint=f"The selection always keeps {KEEP} columns. What changes when it has more choice?",
        claim=lambda result: (
            abs(result.mean - CHANCE) < 0.05
            and run_leak(replace(result.settings, leak_columns=200)).mean > 0.7
        ),
        explanation=f"When there are only {KEEP} columns, all are kept, so nothing leaks. Each "
        "extra column is one more chance to match the labels by luck, and the selection keeps the "
        "luckiest columns. They also match the held-out rows, so cross-validation cannot see that "
        "the match is only luck.",
    ),
)


_LEAKS = (
    "Use all the rows to select the best columns",
    "Use all the rows to drop columns with low F-scores",
    "Use all the rows to find the mean for scaling",
)
_SAFE = {
    "Select the best columns in each fold's training rows": "sees only training rows",
    "Find the mean for scaling in each fold's training rows": "sees only training rows",
    "Convert every height from centimetres to metres": "learns nothing from the data",
    "Calculate each patient's age from the date of birth": "learns nothing from other rows",
}


def _leaking_step(chance: Random) -> Problem:
    return Choose(
        question=f"A hospital has {chance.randrange(200, 1000, 100)} measurements for each of "
        f"{chance.randrange(60, 130, 10)} patients. It will cross-validate a model that predicts "
        "who is ill. Which of these steps causes leakage?",
        right=chance.choice(_LEAKS),
        wrong={
            step: f"That step {_SAFE[step]}, so nothing leaks from the held-out rows."
            for step in chance.sample(list(_SAFE), 3)
        },
        explanation="That step learns something from all the rows, including those that will be "
        "held out. It belongs inside the pipeline, where it sees only the training rows.",
    )


LEAKAGE_QUIZ = (Question("quiz-find-the-leak", "Find the leak", _leaking_step),)
