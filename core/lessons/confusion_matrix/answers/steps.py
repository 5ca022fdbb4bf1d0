"""The step on the learner's ten answers. Its words are true of whatever they answered."""

from ....charts.picture import Picture
from ....course.beats import REMARK, Beat
from ....course.exercise import Choose, Watch
from ....course.guesses import SPECIES, STAND_IN, guesses_in, truth
from ....course.lesson import Step
from ....course.progress import Progress
from ....wording import percent
from ..charts import cases_picture
from ..words import MATRIX, on_mistakes
from .experiment import Answers, AnswerSettings

LATEST = Watch[Answers]("Latest penguin", lambda it: "{}, called {}".format(*it.latest))
RIGHT = Watch[Answers]("Right answers", lambda it: f"{it.matrix.right} of {it.matrix.total}")
ACCURACY = Watch[Answers]("Accuracy", lambda it: percent(it.matrix.accuracy, 0))

# What the picture can gain, with the cells that each outlines.
DIAGONAL, MISTAKES, ONE_CELL = "diagonal", "mistakes", "one cell"
OUTLINES = {
    DIAGONAL: ((0, 0), (1, 1), (2, 2)),
    MISTAKES: ((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)),
    ONE_CELL: ((1, 0),),
}


def answers_in(progress: Progress, settings: AnswerSettings) -> Answers:
    """The learner's own, if they gave all ten. A mix with made-up ones would be nobody's."""
    own = tuple(filter(None, guesses_in(progress)))
    is_own = len(own) == len(truth())
    return Answers(settings, truth(), own if is_own else STAND_IN, is_own)


def answers_picture(result: Answers, gain: str) -> Picture:
    actual, answer = map(SPECIES.index, result.latest)
    outlines = {**OUTLINES, LATEST.label: ((actual, answer),)}
    titles = "Actual species", "Your answer" if result.is_own else "A made-up player's answer"
    return cases_picture(result.matrix, titles, outlines[gain])


def on_answers(result: Answers, with_mistakes: bool) -> str:
    whose = "These are your own answers."
    if not result.is_own:
        whose = "You did not answer all ten, so these answers are made up."
    return f"{whose} {on_mistakes(result.matrix)}" if with_mistakes else whose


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
            "Which mistakes does a model make? Start with the ten penguins of the opening game. "
            "Each becomes one mark in this table. Its row shows what it really is, and its column "
            "shows what it was called.",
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
