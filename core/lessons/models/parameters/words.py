"""The figures and remarks, worded so that they are true of the result in hand."""

from ....ml.estimators import FOREST, LOGISTIC, NEIGHBOURS, NETWORK, SVM, TREE
from ....wording import literal
from ..words import if_unfinished
from .experiment import Inspection

TABLE, CHOSEN = "table", "chosen"  # the name of a picture, and of what it gains


def chosen_and_learned(inspection: Inspection, with_chosen: bool) -> str:
    """Some of what the model has learned, and the hyperparameter that the learner moves."""
    dial = inspection.chosen[0]
    rows = ["Learned in training | Value", "--- | ---"]
    rows += [f"{name} | {value}" for name, value in inspection.learned.items()]
    if with_chosen:
        rows.append("**Chosen before training** | **Value**")
        rows.append(f"{literal(dial.name)} | {dial.value!r} (default: {dial.default!r})")
    return "\n".join(rows)


def all_settings(inspection: Inspection) -> str:
    rows = (f"`{it.name}` | `{it.value!r}` | `{it.default!r}`" for it in inspection.chosen)
    return "\n".join(["Hyperparameter | Value | Default", "--- | --- | ---", *rows])


def on_inspection(inspection: Inspection) -> str:
    kind = inspection.settings.inspected_estimator
    remark = if_unfinished(inspection.fit) + _WHAT_IT_LEARNS[kind]
    if kind == LOGISTIC and inspection.chosen[0].name == "alpha":
        remark += " This version of scikit-learn takes 1 / `C`, and calls it `alpha`."
    return remark


_WHAT_IT_LEARNS = {
    LOGISTIC: "Logistic regression learns three numbers: a weight for each feature, and an "
    "intercept that is added to the sum. You choose `C`. A small `C` keeps the weights small, so "
    "the model is less sure and the colours are fainter.",
    NEIGHBOURS: "Nearest neighbours learns no weights. It stores the training points. To predict, "
    "it lets the `n_neighbors` closest training points vote for their own class.",
    TREE: "A decision tree learns which questions to ask. You choose `min_samples_leaf`, the "
    "smallest number of training points that a box may hold. A larger value usually gives fewer "
    "questions.",
    FOREST: "You choose `n_estimators`, the number of trees. Each tree then learns its own "
    "questions from a random sample of the training points. More trees take longer to train, but "
    "their average depends less on chance.",
    SVM: "An SVM learns which training points to keep, and a weight for each of them. You choose "
    "`gamma`. With a large `gamma`, each kept point affects only the area close to it.",
    NETWORK: "A neural network learns its weights and biases. You choose the layers and `alpha`. A "
    "large `alpha` keeps the weights small, which makes the boundary simpler.",
}
