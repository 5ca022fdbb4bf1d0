"""Exercises and quiz questions on the first models, all about the same penguins."""

from random import Random

from ....course.exercise import Choose
from ....course.quiz import Problem, Question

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
        facts=situation,
        question="Which kind of task is this?",
        right=task,
        wrong={
            other: f"{other} {does}. Here, {_BECAUSE[task]}."
            for other, does in _DOES.items()
            if other != task
        },
        explanation=f"This is {task.lower()}, because {_BECAUSE[task]}.",
    )


THREE_TASKS_QUIZ = (Question("quiz-ml-task", "Name the task", _name_the_task),)
