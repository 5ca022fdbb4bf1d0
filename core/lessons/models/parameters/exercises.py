"""Exercises and quiz questions on parameters and hyperparameters."""

from dataclasses import replace
from random import Random

from ....course.exercise import Choose, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....ml.estimators import NEIGHBOURS
from ..words import BOTH_SCORES, HELD_OUT, REGIONS, TRAINING
from .experiment import Inspection, ParameterSettings

_FIVE_VOTERS = ParameterSettings(inspected_estimator=NEIGHBOURS)
_ONE_VOTER = replace(_FIVE_VOTERS, voting_neighbours=1)

PARAMETERS: Exercises[ParameterSettings, Inspection] = (
    Predict(
        id="parameters-one-voter",
        title="Change a hyperparameter",
        setup=_FIVE_VOTERS,
        then=_ONE_VOTER,
        shows=(REGIONS,),
        watch=(TRAINING, HELD_OUT),
        question="Here the 5 nearest training points vote on a point's class. If only the nearest "
        "one votes (`n_neighbors` is 1), what will happen to training accuracy?",
        right="It will become exactly 100%.",
        wrong={
            "It will fall a little.": (
                "That can happen on held-out points. But the training point nearest to a training "
                "point is that point itself."
            ),
            "It will rise, but not to 100%.": (
                "Each training point is nearest to itself, so it gets the vote of its own class. "
                "No mistakes are left."
            ),
            "It will stay the same.": (
                "The stored points are the same, but other points can no longer outvote a training "
                "point. Look at the new small regions in the chart."
            ),
        },
        hint="Choose any training point. Which of the stored training points is nearest to it?",
        claim=lambda before, after: (
            before.fit.training_score < after.fit.training_score == 1
            and after.fit.held_out_score <= before.fit.held_out_score
        ),
        explanation="Each training point is its own nearest neighbour, so the model gets all of "
        "them right. But held-out accuracy is no better.\n\nNever choose a hyperparameter by "
        "training accuracy.",
    ),
    Explain(
        id="parameters-why-chosen",
        title="Explain why you must choose it",
        setup=_ONE_VOTER,
        shows=(REGIONS, "voting_neighbours", *BOTH_SCORES),
        question="Training finds the parameters that fit the training points best. Why would it be "
        "a bad idea to find `n_neighbors` in the same way?",
        hint="Move the slider. Which value has the best training accuracy?",
        claim=lambda result: result.fit.held_out_score < result.fit.training_score == 1,
        explanation="Training accuracy is highest with 1 neighbour, because that model memorises "
        "the training points. So training would choose 1, even when other values do better on new "
        "points.\n\nA hyperparameter must be judged on rows that the model did not learn from.",
    ),
)


_CHOSEN = (
    "The largest depth allowed for a tree",
    "The number of trees in a forest",
    "The number of layers in a network",
    "The number of neighbours that vote",
)
_LEARNED = (
    "A weight in logistic regression",
    "The bias of one neuron in a network",
    "The first question that a tree asks",
    "A weight between two neurons",
)


def _chosen_or_learned(chance: Random) -> Problem:
    chosen = "is a hyperparameter: a person chooses it before training"
    learned = "is a parameter: the model learns it in training"
    asked, rights, wrongs, why, why_not = chance.choice(
        [
            ("must a person choose before training", _CHOSEN, _LEARNED, chosen, learned),
            ("will a model learn from the trips", _LEARNED, _CHOSEN, learned, chosen),
        ]
    )
    right = chance.choice(rights)
    return Choose(
        facts=f"A bus company has records of {chance.randrange(2, 10)},000 trips. It trains "
        "several models to predict whether a bus will be late.",
        question=f"Which of these {asked}?",
        right=right,
        wrong={each: f"{each} {why_not}." for each in chance.sample(wrongs, 3)},
        explanation=f"{right} {why}.",
    )


PARAMETERS_QUIZ = (Question("quiz-chosen-or-learned", "Chosen or learned?", _chosen_or_learned),)
