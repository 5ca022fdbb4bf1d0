"""The step that ends the 90-minute path, with its two questions on the code."""

from ....course.beats import REMARK, Beat, Beats
from ....course.exercise import Choose, Exercises
from ....course.lesson import Step
from ..parts import OPEN, PUT_ASIDE, ROWS
from . import words
from .experiment import FirstSettings, Practice, practise
from .words import ACCURACY, ANSWERS, CODE, FEATURES, LUCK, MISTAKES, PRACTICE, RECORD

_CHOICES = ("first_features", "first_model")

_BUILDING: Beats[Practice] = (
    Beat(
        "Now you will build a model of your own. Male and female penguins look alike, and the lab "
        "test that tells them apart is expensive. Your model will predict a penguin's sex from its "
        "measurements. Each mark is one real penguin.",
        shows=(ROWS,),
    ),
    Beat(
        "First we put 100 penguins aside, chosen at random. They are the [[test set]]. They take "
        "no part in training or in your choices. At the end, they will show how well your model "
        "does on new penguins.",
        shows=(ROWS, PUT_ASIDE),
    ),
    Beat(words.on_features, shows=(FEATURES, "first_features", REMARK)),
    Beat(
        "We save the test set for the end, so we practise without it. We hide some training "
        "penguins, train a model on the others, and let it predict the hidden ones. Every training "
        "penguin is hidden once. Each ring marks a mistake.",
        shows=(FEATURES, MISTAKES, ACCURACY),
    ),
    Beat(words.on_model, shows=(FEATURES, MISTAKES, ACCURACY, "first_model", REMARK)),
    Beat(
        "Is your model any good? Compare it with a [[baseline]], which ignores the features. Ours "
        "always says “male”, so it is right about half of the time. A model is useful only if it "
        "beats the baseline.",
        shows=(PRACTICE,),
    ),
    Beat(
        "You may practise as often as you like. **Make your final choices.** A small gap "
        "between two models can be luck.",
        shows=(PRACTICE, *_CHOICES, REMARK),
    ),
    Beat(
        "Your model has now learned from all the training penguins, but from none of the test set. "
        "**Test your model**, once. If you choose again after you see the result, the test is no "
        "longer fair.",
        shows=(ANSWERS, OPEN, REMARK),
    ),
    Beat(
        "A test of 100 penguins is small. Another 100 would give a somewhat better or worse "
        "result, just by luck. An honest report says so.",
        shows=(LUCK, OPEN, REMARK),
    ),
    Beat(
        "**You have built your first model.** You put a test set aside, chose the features and the "
        "model, and compared it with a baseline. Professionals take the same steps, and they also "
        "test only at the end.",
        shows=(RECORD, OPEN, REMARK),
    ),
)

_MISSING_LINES: Exercises[FirstSettings, Practice] = (
    Choose(
        id="project-line-split",
        title="Put the test set aside in code",
        setup=FirstSettings(),
        keeps=_CHOICES,
        shows=(CODE,),
        hides=(words.SPLIT_LINE,),
        question="This Python code starts the same project, with scikit-learn. `X` holds the "
        "features, and `y` holds the target. Which line puts a test set aside?",
        hint="The line must divide the penguins into two parts, with no penguin in both.",
        right=f"`{words.SPLIT_LINE}`",
        wrong={
            "`X.copy(), X, y.copy(), y`": "That puts every penguin into both parts. The model "
            "would be tested on the penguins that it learned from.",
            "`model.fit(X, y)`": "That trains the model on every penguin, so none is left for a "
            "fair test.",
        },
        explanation="It shuffles the penguins, and divides them into a training part and a test "
        "part.\n\nIt puts a quarter of them aside, unless you ask for another share. With "
        "`test_size=100` it takes 100 penguins.",
    ),
    Choose(
        id="project-line-predict",
        title="Test the model in code",
        setup=FirstSettings(),
        keeps=_CHOICES,
        shows=(CODE, words.LAST_LINES),
        hides=(words.PREDICT_LINE,),
        question="`fit` has trained the model. Which line predicts the sex of the test penguins?",
        hint="`X` holds the features, and `y` holds the answers. Which may the model see?",
        right=f"`{words.PREDICT_LINE}`",
        wrong={
            "`model.predict(X_train)`": "Those are the training penguins. The model has learned "
            "from them, so they are not a fair test.",
            "`model.predict(y_test)`": "`y_test` holds the right answers. The model gets only the "
            "features, and must work the answers out.",
        },
        explanation="The model gets only the test penguins' features. The last line compares its "
        "predictions with the right answers. You can now read the main lines of a real project.",
    ),
)

FIRST_MODEL_STEP = Step(
    "Your first model",
    FirstSettings,
    practise,
    _MISSING_LINES,
    beats=_BUILDING,
    keeps=_CHOICES,
    minutes=7,
)
