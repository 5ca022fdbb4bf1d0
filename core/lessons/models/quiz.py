"""The questions that end the lesson "Models and tuning"."""

from random import Random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question
from ...models.methods import CLASSIFICATION, CLUSTERING, REDUCTION, REGRESSION


def _best_tree(chance: Random) -> Problem:
    depths = sorted(chance.sample(range(2, 13), 3))
    training = [chance.randint(82, 86), chance.randint(90, 94), chance.randint(97, 100)]
    best = chance.randrange(2)  # never the deepest, which has the best training accuracy
    best_score = training[best] - chance.randint(1, 2)
    held_out = [best_score - chance.randint(4, 9) for _ in depths]
    held_out[best] = best_score
    if best == 1:  # a shallow tree does about as well on new rows as on its own
        held_out[0] = training[0] - 2
    trees = list(zip(depths, training, held_out, strict=True))
    facts = "\n".join(
        f"- Depth {depth}: training accuracy {seen}%, held-out accuracy {unseen}%"
        for depth, seen, unseen in trees
    )
    return Choose(
        question=f"A company trains three decision trees to find spam emails.\n\n{facts}\n\n"
        "Which tree should it use for new emails?",
        right=f"It should use the tree of depth {depths[best]}.",
        wrong={
            f"It should use the tree of depth {depth}.": (
                f"That tree gets only {unseen}% of the held-out emails right. Held-out accuracy "
                "shows how well a model does on new emails."
            )
            for depth, _, unseen in trees
            if depth != depths[best]
        },
        explanation=f"The tree of depth {depths[best]} has the highest held-out accuracy, "
        f"{best_score}%. The deepest tree has the highest training accuracy, but it overfits.",
    )


_PURPOSES = {
    CLASSIFICATION: "predicts a category, and learns from examples with labels",
    REGRESSION: "predicts a quantity, and learns from examples with labels",
    CLUSTERING: "puts similar rows into groups, without labels",
    REDUCTION: "replaces many columns with a few, without labels",
}
_JOBS = {
    "A bakery knows the weather and the number of loaves sold on {} days. It wants to predict "
    "how many loaves it will sell tomorrow.": REGRESSION,
    "A garage knows the age and the selling price of {} used cars. It wants to predict the price "
    "of another car.": REGRESSION,
    "A farmer has measured {} apples, and marked each one as good or damaged. She wants a machine "
    "to mark new apples.": CLASSIFICATION,
    "A library has {} books, each marked as history, science or fiction. It wants to mark new "
    "books automatically.": CLASSIFICATION,
    "A music app knows what {} people listen to. It wants to discover which kinds of listener "
    "there are.": CLUSTERING,
    "A newspaper has {} articles with no topics marked. It wants to find sets of articles that "
    "are alike.": CLUSTERING,
    "A survey asked {} people 60 questions each. A researcher wants to describe each person with "
    "only two numbers.": REDUCTION,
    "A factory has 80 measurements for each of {} engines. It wants three numbers for each engine "
    "that keep most of the information.": REDUCTION,
}


def _family(chance: Random) -> Problem:
    job = chance.choice(list(_JOBS))
    right = _JOBS[job]
    return Choose(
        question=f"{job.format(chance.randrange(300, 1000, 100))} Which kind of method is needed?",
        right=right,
        wrong={
            family: f"{family} {purpose}. That is not what is needed here."
            for family, purpose in _PURPOSES.items()
            if family != right
        },
        explanation=f"{right} {_PURPOSES[right]}. That is what is needed here.",
    )


_CHOSEN = (
    "The largest depth that a tree may reach",
    "The number of trees in a random forest",
    "The number of hidden layers in a network",
    "The number of nearest neighbours that vote",
)
_LEARNED = (
    "The weight of a feature in logistic regression",
    "The bias of one neuron in a network",
    "The first question that a tree asks",
    "A weight between two neurons in a network",
)


def _chosen_or_learned(chance: Random) -> Problem:
    chosen = "is a hyperparameter: a person chooses it before training starts"
    learned = "is a parameter: the model learns it from the training rows"
    asked, rights, wrongs, why, why_not = chance.choice(
        [
            ("must a person choose before training", _CHOSEN, _LEARNED, chosen, learned),
            ("will a model learn from the trips", _LEARNED, _CHOSEN, learned, chosen),
        ]
    )
    right = chance.choice(rights)
    return Choose(
        question=f"A bus company has records of {chance.randrange(2, 10)},000 trips. It trains "
        f"several models to predict whether a bus will be late. Which of these {asked}?",
        right=right,
        wrong={each: f"{each} {why_not}." for each in chance.sample(wrongs, 3)},
        explanation=f"{right} {why}.",
    )


def _expected_right(chance: Random) -> Problem:
    test = chance.randint(78, 86)
    validation, training = test + chance.randint(4, 6), chance.randint(96, 99)
    hundreds = chance.choice((2, 10))
    letters, answer = f"{100 * hundreds:,}", test * hundreds
    return Compute(
        question="A post office compares many models that read handwritten addresses. The winner "
        f"gets {training}% of the training set right, {validation}% of the validation set, and "
        f"{test}% of the test set. About how many of {letters} new addresses will it read "
        "correctly?",
        answer=answer,
        tolerance=hundreds,
        slips={
            "That uses the validation score. The validation set chose the winner, so its score "
            "is too high on average.": validation * hundreds,
            "That uses the training score. The model learned from those addresses, so they are "
            "easier for it than new ones.": training * hundreds,
        },
        explanation="Only the test set was kept out of both training and choosing, so its score is "
        f"the fair one. {test}% of {letters} addresses is **{answer}**.",
    )


TREE_DEPTH_QUIZ = (Question("quiz-best-tree", "Choose a tree", _best_tree),)

WHICH_METHOD_QUIZ = (Question("quiz-which-method", "Choose a method", _family),)

PARAMETERS_QUIZ = (Question("quiz-chosen-or-learned", "Chosen or learned?", _chosen_or_learned),)

LUCKY_WINNERS_QUIZ = (Question("quiz-fair-score", "Use the fair score", _expected_right),)
