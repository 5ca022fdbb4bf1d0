"""One whole project, from a table to a report."""

# %% Imports
from collections.abc import Callable

import altair as alt
import numpy as np
import pandas as pd
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    StratifiedKFold,
    cross_val_predict,
    cross_val_score,
    train_test_split,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

# %% Settings
test_share = 0.3  # the share of the rows that is kept for the test
seed = 0  # another number chooses other test rows
# The features. categorical has the columns of names, and numeric has the measurements.
categorical = ["species"]
numeric = ["body_mass_g"]
chosen = "Logistic regression"  # one of the names under Models
required_recall = 0.95  # the share of the positive class that the model must find

# %% Data
# A penguin whose sex was not recorded has no label, so dropna leaves its row out.
penguins = pd.read_csv("penguins.csv").dropna(subset="sex")
X = penguins[numeric + categorical]
y = penguins["sex"] == "female"  # True is the positive class

# %% Split
# We split first, so that the test rows cannot help with any choice.
# stratify gives both parts about the same share of each class.
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=test_share, stratify=y, random_state=seed
)
folds = StratifiedKFold(5, shuffle=True, random_state=0)

# %% Look
print(y_train.describe())
print(X_train.describe(include="all").T)  # a count below the number of rows means gaps

# %% Encode
# Each pair is a tool, and the columns that the tool is used on. With handle_unknown="ignore",
# a name that training never saw gets only 0s. sparse_output=False makes an ordinary table.
prepare = make_column_transformer(
    (StandardScaler(), numeric),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categorical),
)

# %% Models
estimators = {
    "Baseline": DummyClassifier(),
    "Logistic regression": LogisticRegression(max_iter=1000),
    "Nearest neighbours": KNeighborsClassifier(n_neighbors=10, algorithm="brute"),
    "Random forest": RandomForestClassifier(random_state=0, n_estimators=30, min_samples_leaf=3),
}

# %% Metric
metric_name, metric = "ROC AUC", metrics.roc_auc_score
scorer = metrics.make_scorer(metric, response_method="predict_proba")

# %% Compare
# Inside a pipeline, prepare learns only from the rows that the model learns from.
models = {name: make_pipeline(prepare, each) for name, each in estimators.items()}
for name, each in models.items():
    # scikit-learn puts a minus before an error, so that higher is better. abs removes it.
    by_fold = abs(cross_val_score(each, X_train, y_train, cv=folds, scoring=scorer))
    print(f"{name}, mean {metric_name}: {by_fold.mean():.6g}")
    print(f"{name}, by fold: {by_fold.round(3)}")
model = models[chosen]

# %% Fit
# Each training row is scored by a model that was trained on the other four folds.
probabilities = cross_val_predict(model, X_train, y_train, cv=folds, method="predict_proba")
scores = probabilities[:, 1]  # column 0 is the probability of False, and column 1 of True
y_scored = y_train  # the classes of the rows that have a score
print(f"Out-of-fold {metric_name}: {metric(y_scored, scores):.3f}")

# %% Choose the threshold
precision, recall, thresholds = metrics.precision_recall_curve(y_scored, scores)
# The curve ends with one extra point that has no threshold. [:-1] leaves that point out.
curve = pd.DataFrame({"precision": precision[:-1], "recall": recall[:-1]}, index=thresholds)
enough = curve[curve["recall"] >= required_recall]
threshold = enough["precision"].idxmax()  # the threshold whose row has the best precision
print(f"Chosen threshold: {threshold}")  # rounding it up would lose a positive

# %% Classes in the test
strata = [np.flatnonzero(y_test == each) for each in np.unique(y_test)]  # the places of each

# %% Resample
# The bootstrap draws the test rows again with repeats, 1,000 times, from each of the strata.
rng = np.random.default_rng(0)
resamples = np.hstack([rng.choice(rows, (1000, len(rows))) for rows in strata])
tail = 0.025  # an interval leaves this share out at each end, and keeps the middle 95%


# %% Intervals
def print_with_bootstrap(name: str, metric: Callable[..., float], outputs: np.ndarray) -> None:
    actual = y_test.to_numpy()
    values = [metric(actual[rows], outputs[rows]) for rows in resamples]
    low, high = np.quantile(values, [tail, 1 - tail])
    print(f"Test {name}: {metric(actual, outputs):.6g} ({low:.6g} to {high:.6g})")


# %% Shares
def print_share(name: str, is_right: np.ndarray, among: np.ndarray) -> None:
    """The share of some test rows that are right, with Wilson's 95% interval."""
    if among.any():  # a share of no rows is undefined
        right, rows = int(is_right[among].sum()), int(among.sum())
        low, high = binomtest(right, rows).proportion_ci(method="wilson")
        print(f"Test {name}: {right / rows:.6g} ({low:.6g} to {high:.6g})")


# %% Train on all the training rows
model.fit(X_train, y_train)
baseline = models["Baseline"].fit(X_train, y_train)

# %% Report
# Every choice is made. Now we use the test rows, once.
test_scores = model.predict_proba(X_test)[:, 1]
predicted = test_scores >= threshold  # model.predict would use 0.5, and not our threshold
print_with_bootstrap(metric_name, metric, test_scores)
print_share("recall", predicted, among=y_test.to_numpy())
print_share("precision", y_test.to_numpy(), among=predicted)
# The rows are the actual classes, and the columns the predicted ones: [[TN, FP], [FN, TP]].
print("Test matrix:", metrics.confusion_matrix(y_test, predicted).tolist())

# %% Coefficients
# Only a linear model has them: one for each encoded column. They prove no cause.
if hasattr(model[-1], "coef_"):
    print(pd.DataFrame(model[-1].coef_.T, model[0].get_feature_names_out()))

# %% Which features mattered
print(f"Baseline on the test rows: {abs(scorer(baseline, X_test, y_test)):.6g}")
# We shuffle one feature at a time, and see how much worse the model gets. That is slow, so we
# take at most about 500 test rows. It shows what the model relies on, and proves no cause.
step = int(np.ceil(len(y_test) / 500))
some = np.concatenate([rows[::step] for rows in strata])
shuffled = permutation_importance(
    model, X_test.iloc[some], y_test.iloc[some], scoring=scorer, n_repeats=5, random_state=0
)
importance = pd.DataFrame({"Feature": X.columns, "Importance": shuffled.importances_mean})
for name, value in importance.to_numpy():
    print(f"Importance of {name}: {value:.6g}")

# %% Chart
chart = alt.Chart(importance).mark_bar().encode(x="Importance", y=alt.Y("Feature", sort="-x"))
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
