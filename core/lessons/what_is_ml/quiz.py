"""The questions that end "What is ML?"."""

from random import Random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question
from ...wording import listed

# For each kind of task: what its model does, and situations with the reason that they belong to it.
_DOES = {
    "Classification": "predicts a category",
    "Regression": "predicts a quantity",
    "Clustering": "finds groups in examples that have no right answers",
}
_SITUATIONS = {
    "Classification": (
        "An email company has {count} emails that people marked as “spam” or “not spam”. It wants "
        "a model that marks new emails in the same way.",
        "A farmer has {count} photos of leaves, and knows which of three diseases each leaf has. "
        "She wants a model that names the disease in a new photo.",
    ),
    "Regression": (
        "A taxi company knows the distance and the duration of {count} past trips. It wants a "
        "model that says how many minutes a new trip will take.",
        "A website knows the size and the price of {count} houses. It wants a model that says "
        "what another house will cost.",
    ),
    "Clustering": (
        "A shop knows what {count} customers bought. Nobody has sorted them into types. The shop "
        "wants a model that finds groups of similar customers.",
        "A radio station knows the speed and the loudness of {count} songs, but not their styles. "
        "It wants a model that puts similar songs together.",
    ),
}
_BECAUSE = {
    "Classification": "the examples come with right answers, and each answer is a category",
    "Regression": "the examples come with right answers, and each answer is a quantity",
    "Clustering": "the examples come with no right answers, and the model must find the groups",
}


def _name_the_task(chance: Random) -> Problem:
    task = chance.choice(list(_SITUATIONS))
    situation = chance.choice(_SITUATIONS[task]).format(count=chance.randrange(200, 1000, 100))
    return Choose(
        question=f"{situation} Which kind of task is this?",
        right=task,
        wrong={
            other: f"{other} {does}. Here, {_BECAUSE[task]}."
            for other, does in _DOES.items()
            if other != task
        },
        explanation=f"This is {task.lower()}, because {_BECAUSE[task]}.",
    )


# Each set of errors has a whole number as its MSE, and no known mistake leads to that number.
_ERRORS = ((1, 1, 2), (1, 2, 2), (1, 1, 4), (2, 2, 4), (1, 2, 4), (1, 1, 5), (1, 2, 5), (1, 4, 4))


def _work_out_mse(chance: Random) -> Problem:
    errors = chance.sample(chance.choice(_ERRORS), 3)
    predictions = chance.sample(range(20, 70, 10), 3)
    days = "\n".join(
        f"- The model predicted {predicted}, and the bakery sold "
        f"{predicted + chance.choice((-error, error))}."
        for predicted, error in zip(predictions, errors, strict=True)
    )
    squares = [error**2 for error in errors]
    mse = sum(squares) // 3
    return Compute(
        question="A bakery's model predicts how many cakes it will sell in a day. The bakery tests "
        f"the model on three held-out days.\n\n{days}\n\nWhat is the model's mean squared error "
        "(MSE) on these days?",
        answer=mse,
        tolerance=0.05,
        slips={
            "That is the sum of the squared errors. Divide it by the three days.": sum(squares),
            "That is the average error. Square each error before you average.": sum(errors) / 3,
        },
        explanation=f"The errors are {listed([str(error) for error in errors])} cakes. Square "
        f"them and take the average: ({' + '.join(map(str, squares))}) ÷ 3 = **{mse}**.",
    )


def _choose_a_model(chance: Random) -> Problem:
    good, overfit, underfit = chance.sample(["Model A", "Model B", "Model C"], 3)
    low = chance.randint(12, 20)
    errors = {
        good: (low, low + chance.randint(2, 5)),
        overfit: (chance.randint(1, 5), chance.randint(60, 95)),
        underfit: (low + 30, low + 31),
    }
    models = "\n".join(
        f"- {name} has a training MSE of {training} and a cross-validated MSE of {hidden}."
        for name, (training, hidden) in sorted(errors.items())
    )
    return Choose(
        question="A town trains three models to predict how many bicycles people will rent in an "
        f"hour.\n\n{models}\n\nWhich model should the town use for next week?",
        right=good,
        wrong={
            overfit: (
                f"{overfit} has the lowest training MSE, but the highest error on hidden data. It "
                "is overfitting. Next week is new data, so compare the cross-validated MSEs."
            ),
            underfit: (
                f"The two errors of {underfit} are close together, but both are high. It is "
                "underfitting. Look for the lowest cross-validated MSE."
            ),
        },
        explanation=f"{good} has the lowest cross-validated MSE, so it is the best at predicting "
        f"data that it has not seen. {overfit} is overfitting, and {underfit} is underfitting.",
    )


def _choose_k(chance: Random) -> Problem:
    first = chance.randint(2, 5)
    middle, largest = first + 2, first + 4
    best, other = chance.sample([first, middle], 2)
    inertia = {first: chance.randrange(700, 1000, 10), middle: chance.randrange(400, 550, 10)}
    inertia[largest] = chance.randrange(250, 350, 10)
    silhouette = {best: chance.randint(55, 65), other: chance.randint(38, 48)}
    silhouette[largest] = chance.randint(25, 35)
    runs = "\n".join(
        f"- With k = {k}, the inertia is {inertia[k]} and the silhouette is 0.{silhouette[k]}."
        for k in inertia
    )
    return Choose(
        question=f"A cinema uses k-means to find groups of similar visitors.\n\n{runs}\n\nWhich k "
        "gives the most clearly separated clusters?",
        right=f"k = {best}",
        wrong={
            f"k = {largest}": (
                "This k has the lowest inertia, but more clusters lower the inertia even when they "
                "are not real groups. Compare the silhouettes."
            ),
            f"k = {other}": (
                "The silhouette measures how clearly the clusters are separated, and higher is "
                "better. Another k has a higher silhouette than this one."
            ),
        },
        explanation=f"The silhouette is highest at k = {best}. The inertia cannot choose k, "
        "because it keeps falling as k grows.",
    )


THREE_TASKS_QUIZ = (Question("quiz-ml-task", "Name the task", _name_the_task),)

HIDDEN_POINTS_QUIZ = (Question("quiz-ml-mse", "Work out an MSE", _work_out_mse),)

OVERFITTING_QUIZ = (Question("quiz-ml-model", "Choose a model", _choose_a_model),)

KMEANS_QUIZ = (Question("quiz-ml-k", "Choose k", _choose_k),)
