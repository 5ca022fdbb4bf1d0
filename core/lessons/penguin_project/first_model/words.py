"""What is said of a first model, and its few lines of scikit-learn."""

from ....ml.estimators import FOREST, LOGISTIC, NEIGHBOURS
from ....wording import percent
from ..analysis.settings import EVERYTHING, MASS, MASS_AND_SPECIES
from ..remarks import NOT_FRESH
from .experiment import Outcome, Practice

FEATURES, MISTAKES, PRACTICE = "features", "mistakes", "practice"
ANSWERS, LUCK, RECORD, CODE = "answers", "luck", "record", "code"
LAST_LINES = "last lines"
ACCURACY = "Practice accuracy"
SPLIT_LINE, PREDICT_LINE = "train_test_split(X, y)", "model.predict(X_test)"
_TRAINING = f"""\
X = penguins[features]
y = penguins["sex"]
X_train, X_test, y_train, y_test = (
    {SPLIT_LINE}
)
model.fit(X_train, y_train)"""
_TESTING = f"""
predicted = {PREDICT_LINE}
accuracy_score(y_test, predicted)"""
SHORT_NAMES = {LOGISTIC: "Logistic", NEIGHBOURS: "Neighbours", FOREST: "Forest"}  # fit on a phone

_FEATURES = {
    MASS: "With the mass alone, males and females are mixed together.",
    MASS_AND_SPECIES: "Within each species, most males are heavier than most females.",
    EVERYTHING: "“Everything” adds the bill, the flipper and the island.",
}
_MODELS = {
    LOGISTIC: "[[Logistic regression]] turns the features into a score along an S-shaped curve, as "
    "with the tumours.",
    NEIGHBOURS: "[[Nearest neighbours]] finds the 10 most similar penguins, and lets them vote.",
    FOREST: "A [[random forest]] combines many yes-or-no questions, such as “Is it heavy?”",
}


def code(with_test: bool) -> str:
    return _TRAINING + _TESTING * with_test


def on_features(practice: Practice) -> str:
    return (
        "Your model learns from the training penguins. **Try each set of features**, and choose "
        "one that separates females from males. " + _FEATURES[practice.settings.first_features]
    )


def on_model(practice: Practice) -> str:
    return (
        "Each kind of model learns in its own way. **Try each model**, and choose one. "
        + _MODELS[practice.settings.first_model]
    )


def on_outcome(outcome: Outcome | None, is_fresh: bool) -> str | None:
    if not is_fresh:
        return NOT_FRESH
    if outcome is None:
        return None
    count = len(outcome.is_right)
    return (
        f"**Your model got {outcome.is_right.sum()} of the {count} new penguins right.** The "
        f"baseline got {round(outcome.baseline * count)}."
    )


def on_luck(outcome: Outcome) -> str:
    return (
        "The short line allows for luck. A model with a true accuracy anywhere from "
        f"**{_range(outcome)}** could get your result."
    )


def _range(outcome: Outcome) -> str:
    return f"{percent(outcome.interval.low, 0)} to {percent(outcome.interval.high, 0)}"


def record(practice: Practice, outcome: Outcome | None) -> str:
    """The result and the choices, as a short report would give them."""
    features, model = practice.settings.first_features, practice.settings.first_model
    choices = f"**Features:** {features}  \n**Model:** {model}"
    if outcome is None:
        return f"Your model is ready for its test.\n\n{choices}"
    return (
        f'<p class="achieved">✓ {percent(outcome.accuracy, 0)} right</p>\n\n{choices}  \n'
        f"**Tested on:** {len(outcome.is_right)} penguins  \n"
        f"**Allowing for luck:** {_range(outcome)}  \n**Baseline:** {percent(outcome.baseline, 0)}"
    )
