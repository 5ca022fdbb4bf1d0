"""Exercises and quiz questions on feature selection and leakage."""

from dataclasses import replace
from random import Random

from ....course.exercise import Choose, Exercises, Explain, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import counted, percent
from ..words import ACCURACY, BARS
from .leakage import BEFORE, CHANCE, KEEP, LeakResult, LeakSettings, run_leak
from .noise import FOREST, SelectionResult, SelectionSettings, run_selection, without_noise
from .words import AVERAGE

_NOISY = SelectionSettings(noise_columns=200)
_TARGET, _MOST_COLUMNS = 0.95, 5


def _judge_few(result: SelectionResult) -> Judgement:
    columns = int(result.kept.sum())
    now = f"The accuracy is {percent(result.accuracy)} with {counted(columns, 'column')}."
    if columns > _MOST_COLUMNS:
        return Judgement(False, f"{now} The model may have at most {_MOST_COLUMNS} columns.")
    if result.accuracy < _TARGET:
        return Judgement(False, f"{now} You need an accuracy of {percent(_TARGET, 0)}.")
    return Judgement(True, now)


def _forest_holds(forest: SelectionResult) -> bool:
    clean = run_selection(without_noise(forest.settings))
    return clean.accuracy - 0.01 < forest.accuracy > run_selection(_NOISY).accuracy + 0.15


SELECTION_EXERCISES: Exercises[SelectionSettings, SelectionResult] = (
    Predict(
        id="select-noise",
        title="Add columns of noise",
        setup=SelectionSettings(),
        then=_NOISY,
        shows=(BARS,),
        watch=(ACCURACY,),
        question="Nearest neighbours gets all the scaled columns. What happens to its "
        f"accuracy when the {SelectionSettings.noise_columns} noise columns become "
        f"{_NOISY.noise_columns}?",
        hint="Every column adds to the distance between two wines, whether it is real or noise.",
        right="It falls to between 60% and 80%",
        wrong={
            "It stays about the same": "Nearest neighbours cannot ignore a column. Every noise "
            "column adds to the distance.",
            "It rises a little": "Random numbers hold no information about the grape.",
            "It falls below 45%": "That would be about as bad as guessing. The real columns are "
            "still there, and they still help.",
        },
        claim=lambda before, after: 0.6 < after.accuracy < 0.8,
        explanation="Most of the distance between two wines now comes from noise. So the nearest "
        "neighbours of a wine are often near only by luck, and many are from another grape.",
    ),
    Goal(
        id="select-few",
        title="Select the best columns",
        setup=replace(_NOISY, select_on=True, select_keep=30),
        shows=(BARS, "select_keep"),
        question="The model gets only the columns with the highest F-scores. **Choose how many to "
        f"keep.** Reach an accuracy of {percent(_TARGET, 0)} or more with at most {_MOST_COLUMNS} "
        "columns.",
        hint="Lower the number. But if you keep too few columns, the accuracy falls again.",
        judge=_judge_few,
        solve=lambda result: replace(result.settings, select_keep=_MOST_COLUMNS),
        explanation=lambda result: (
            f"A few real columns work better than all {len(result.kept)} columns together.\n\nYou "
            "chose the number by looking at this accuracy, so the accuracy may be a little too "
            "high. A test set would give a fair score."
        ),
    ),
    Explain(
        id="select-forest",
        title="Compare two models on noise",
        setup=replace(_NOISY, select_model=FOREST),
        shows=(BARS, "select_model"),
        question="**Try both models.** Why do the noise columns harm nearest neighbours, but not "
        "the random forest?",
        hint="A forest is made of trees, which vote. How many columns does a tree's question use?",
        claim=_forest_holds,
        explanation="Nearest neighbours adds every column to the distance. A tree picks one useful "
        "column for each question, and the forest's vote cancels many of the trees' mistakes.\n\n"
        "Each question picks the best of a few columns that are drawn at random. Often these are "
        "all noise, so a single tree is poor. But each tree is misled by other noise, while the "
        "real columns lead all the trees to the same answer.",
    ),
)

LEAKAGE_EXERCISES: Exercises[LeakSettings, LeakResult] = (
    Predict(
        id="leak-before",
        title="Select before you split",
        setup=LeakSettings(),
        then=LeakSettings(leak_when=BEFORE),
        shows=(BARS,),
        watch=(AVERAGE,),
        question=f"Each table has {LeakSettings.leak_columns:,} columns of noise. What average "
        f"accuracy does cross-validation report when we select the best {KEEP} **before "
        "splitting**?",
        hint="The selection will see the labels of all the rows, including the held-out rows.",
        right="It reports more than 80%",
        wrong={
            "It reports about 50%": "A fair test would give that. But here the held-out rows "
            "helped to choose the columns.",
            "It reports about 60%": "The effect is much larger. Among so many columns, some match "
            "the labels well by luck.",
            "It reports less than 40%": "The columns were chosen because they match the labels, "
            "including the held-out labels. That raises the score.",
        },
        claim=lambda before, after: after.mean > 0.8 and abs(before.mean - CHANCE) < 0.05,
        explanation=lambda before, after: (
            "This is leakage. The chosen columns match these rows by luck, including the held-out "
            f"rows. On new rows, the same columns score only {percent(after.fresh_mean)}."
        ),
    ),
    Explain(
        id="leak-columns",
        title="Explain why the leak grows",
        setup=LeakSettings(leak_when=BEFORE, leak_columns=KEEP),
        shows=(BARS, "leak_columns"),
        question=f"We select {KEEP} columns before splitting. **Add columns** to select from. "
        "Every new column is noise, so why does the reported accuracy rise?",
        hint=f"The selection always keeps {KEEP} columns. What changes when it has more choice?",
        claim=lambda result: (
            abs(result.mean - CHANCE) < 0.05
            and run_leak(replace(result.settings, leak_columns=200)).mean > 0.7
        ),
        explanation="Each extra column is one more chance to match the labels by luck, and the "
        "selection keeps the luckiest columns.\n\nThey also match the held-out rows, so "
        f"cross-validation cannot see that the match is only luck. When there are only {KEEP} "
        "columns, all are kept, so nothing leaks.",
    ),
)

_LEAKS = (
    "Select columns, using all the rows",
    "Fill gaps with the mean of all the rows",
    "Fit a scaler to all the rows",
)
_SAFE = {
    "Select columns inside the pipeline": "sees only training rows",
    "Fit a scaler to each fold's training rows": "sees only training rows",
    "Convert every height to metres": "learns nothing from the data",
    "Turn each date of birth into an age": "learns nothing from other rows",
}


def _leaking_step(chance: Random) -> Problem:
    return Choose(
        facts=f"A hospital has {chance.randrange(200, 1000, 100)} measurements for each of "
        f"{chance.randrange(60, 130, 10)} patients. It will cross-validate a model that predicts "
        "who is ill.",
        question="Which of these steps causes leakage?",
        right=chance.choice(_LEAKS),
        wrong={
            step: f"That step {_SAFE[step]}, so nothing leaks from the held-out rows."
            for step in chance.sample(list(_SAFE), 3)
        },
        explanation="That step learns something from all the rows, including those that will be "
        "held out. It belongs inside the pipeline, where it sees only the training rows.",
    )


LEAKAGE_QUIZ = (Question("quiz-find-the-leak", "Find the leak", _leaking_step),)
