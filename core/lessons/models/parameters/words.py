"""The figures and remarks, worded so that they are true of the result in hand."""

from ....ml.estimators import FOREST, LOGISTIC, NEIGHBOURS, NETWORK, SVM, TREE
from .experiment import Inspection


def on_inspection(inspection: Inspection) -> str:
    kind = inspection.settings.inspected_estimator
    if kind == LOGISTIC and inspection.chosen[0].name == "alpha":
        renamed = "This version of scikit-learn takes 1 / `C`, and calls it `alpha`."
        return f"{WHAT_IT_LEARNS[kind]} {renamed}"
    return WHAT_IT_LEARNS[kind]


WHAT_IT_LEARNS = {
    LOGISTIC: "Logistic regression learns three numbers: a weight for each feature, and an "
    "intercept that is added to the sum. You choose `C`. A small `C` keeps the weights small, so "
    "the model is less sure and the colours are paler.",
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
