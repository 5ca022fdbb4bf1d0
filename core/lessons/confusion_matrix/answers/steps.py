"""The step on the learner's ten answers, and the terms that it teaches."""

from ....course.beats import REMARK, Beat
from ....course.exercise import Choose
from ....course.lesson import Step
from ..words import MATRIX
from .experiment import AnswerSettings
from .words import ACCURACY, DIAGONAL, LATEST, MISTAKES, ONE_CELL, RIGHT

_NAME_A_CELL: Choose[AnswerSettings, None] = Choose(
    id="matrix-name-a-cell",
    title="Read one cell",
    setup=AnswerSettings(),
    shows=(MATRIX, ONE_CELL),
    question="One cell of this confusion matrix has an outline. Which penguins go in that cell?",
    hint="Find the name of its row, and then the name of its column.",
    right="Chinstraps that were called Adelie",
    wrong={
        "Adelies that were called Chinstrap": "That is the opposite mistake. The row says what a "
        "penguin really is, and the column says what it was called.",
        "Chinstraps that were named rightly": "Those are on the diagonal, where the row and the "
        "column have the same name.",
    },
    explanation="The row says what a penguin really is, and the column says what it was called. "
    "We read a model's answers in just the same way.",
)

YOUR_ANSWERS_STEP = Step(
    "Your ten answers",
    AnswerSettings,
    exercises=(_NAME_A_CELL,),
    beats=(
        Beat(
            "The opening game asked for the species of ten penguins. Each penguin becomes one "
            "mark in this table. Its row shows what it really is, and its column shows what it "
            "was called.",
            shows=(MATRIX, LATEST.label, REMARK),
            sets={"answers_placed": 1},
        ),
        Beat(
            "**Drag the slider to 10**, and watch where each penguin lands. A table that counts "
            "answers in this way is called a [[confusion matrix]].",
            shows=(MATRIX, LATEST.label, "answers_placed"),
        ),
        Beat(
            "An answer is right when its row and its column have the same name. Those three cells "
            "form the diagonal. The share of all the answers that are right is called the "
            "[[accuracy]].",
            shows=(MATRIX, DIAGONAL, RIGHT.label, ACCURACY.label),
            sets={"answers_placed": 10},
        ),
        Beat(
            "Accuracy does not say *which* mistakes were made, but the matrix does. Each cell "
            "outside the diagonal counts one kind of mistake.",
            shows=(MATRIX, MISTAKES, REMARK),
        ),
    ),
    terms={
        "confusion matrix": "A table that counts cases by what they actually are (the rows) and by "
        "what they were predicted to be (the columns).",
        "accuracy": "The share of all predictions that are right.",
    },
)
