"""Exercises and quiz questions on choosing a method."""

from random import Random

from ....course.exercise import Choose, Exercises, Goal, Judgement
from ....course.quiz import Problem, Question
from . import experiment
from .words import ROUTE


def _judge_route(method: experiment.Method) -> Judgement:
    settings = method.settings
    if settings.method_labels == "Yes":
        return Judgement(False, "Nobody has written down each shopper's type. Are there labels?")
    if settings.family != experiment.CLUSTERING:
        return Judgement(False, "The shop wants to sort its customers, not to have fewer columns.")
    if settings.method_rows != experiment.MANY:
        return Judgement(False, "Clustering is right. Each customer is a row, so count the rows.")
    return Judgement(True, "The shop has no labels, wants groups, and has very many rows.")


METHODS: Exercises[experiment.MethodSettings, experiment.Method] = (
    Goal(
        id="method-shoppers",
        title="Choose a method for a shop",
        setup=experiment.MethodSettings(),
        shows=(ROUTE, "method_labels", "method_target", "method_aim", "method_rows"),
        question="A shop knows what its 2 million customers buy. It wants to discover what types "
        "of shopper there are. **Answer for this shop.**",
        hint="Does the shop already know the type of any customer?",
        judge=_judge_route,
        solve=lambda method: experiment.MethodSettings(
            method_labels="No", method_rows=experiment.MANY
        ),
        explanation=lambda method: (
            "“Type” sounds like a class. But the shop has no right answers to learn from, so this "
            f"is clustering.\n\n`{method.settings.recipe.name}` is a version of k-means for very "
            "many rows."
        ),
    ),
)


_PURPOSES = {
    experiment.CLASSIFICATION: "predicts a category, and learns from examples with labels",
    experiment.REGRESSION: "predicts a quantity, and learns from examples with labels",
    experiment.CLUSTERING: "puts similar rows into groups, without labels",
    experiment.REDUCTION: "replaces many columns with a few, without labels",
}
_JOBS = {
    "A bakery knows the weather and the number of loaves sold on {} days. It wants to predict "
    "how many loaves it will sell tomorrow.": experiment.REGRESSION,
    "A garage knows the age and the selling price of {} used cars. It wants to predict the price "
    "of another car.": experiment.REGRESSION,
    "A farmer has measured {} apples, and marked each one as good or damaged. She wants a machine "
    "to mark new apples.": experiment.CLASSIFICATION,
    "A library has {} books, each marked as history, science or fiction. It wants to mark new "
    "books automatically.": experiment.CLASSIFICATION,
    "A music app knows what {} people listen to. It wants to discover which kinds of listener "
    "there are.": experiment.CLUSTERING,
    "A newspaper has {} articles with no topics marked. It wants to find sets of articles that "
    "are alike.": experiment.CLUSTERING,
    "A survey asked {} people 60 questions each. A researcher wants to describe each person with "
    "only two numbers.": experiment.REDUCTION,
    "A factory has 80 measurements for each of {} engines. It wants three numbers for each engine "
    "that keep most of the information.": experiment.REDUCTION,
}


def _family(chance: Random) -> Problem:
    job = chance.choice(list(_JOBS))
    right = _JOBS[job]
    return Choose(
        facts=job.format(chance.randrange(300, 1000, 100)),
        question="Which kind of method is needed?",
        right=right,
        wrong={
            family: f"{family} {purpose}. That is not what is needed here."
            for family, purpose in _PURPOSES.items()
            if family != right
        },
        explanation=f"{right} {_PURPOSES[right]}. That is what is needed here.",
    )


WHICH_METHOD_QUIZ = (Question("quiz-which-method", "Choose a method", _family),)
