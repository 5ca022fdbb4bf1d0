"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .models import LearningSettings, NewPenguin


def learning_script(settings: LearningSettings) -> str:
    return fill_example(
        "what_is_ml/learning",
        new_flipper=settings.new_flipper,
        new_bill=settings.new_bill,
        examples_per_species=settings.learn_examples,
        seed=settings.learn_seed,
    )


def fit_and_predict(script: str) -> str:
    """The two lines of a script that do the machine learning."""
    calls = ("model.fit(", "model.predict(")
    return "\n".join(line for line in script.splitlines() if any(call in line for call in calls))


def three_tasks_script(penguin: NewPenguin) -> str:
    return fill_example(
        "what_is_ml/three_tasks", new_flipper=penguin.new_flipper, new_bill=penguin.new_bill
    )
