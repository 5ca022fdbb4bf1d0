"""The picture, figures and remark, which are true of whatever the learner answered."""

from ....charts.picture import Picture
from ....course.exercise import Watch
from ....course.guesses import SPECIES, STAND_IN, guesses_in, truth
from ....course.progress import Progress
from ....wording import percent
from ..charts import cases_picture
from ..words import on_mistakes
from .experiment import Answers, AnswerSettings

LATEST: Watch[Answers] = Watch("Latest penguin", lambda it: "{}, called {}".format(*it.latest))
RIGHT: Watch[Answers] = Watch("Right answers", lambda it: f"{it.matrix.right} of {it.matrix.total}")
ACCURACY: Watch[Answers] = Watch("Accuracy", lambda it: percent(it.matrix.accuracy, 0))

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
