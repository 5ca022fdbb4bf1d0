"""Compare a test for a rare disease with a model that calls everybody healthy."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyClassifier

# %% Settings
found = 1  # ill people whom the test calls ill: the true positives
missed = 2  # ill people whom the test calls healthy: the false negatives
false_alarms = 0  # healthy people whom the test calls ill: the false positives

# %% Data
cleared = 1000 - found - missed - false_alarms  # the true negatives, among 1,000 people
counts = [cleared, false_alarms, missed, found]
# Each person has one actual and one predicted label. 0 is healthy, and 1 is ill.
y_true = np.repeat([0, 0, 1, 1], counts)
y_pred = np.repeat([0, 1, 0, 1], counts)

# %% Score the test
print("Accuracy:", metrics.accuracy_score(y_true, y_pred))
# scikit-learn takes 1 as the positive class. zero_division=np.nan reports 0/0, which is
# undefined, as nan ("not a number").
print("Precision:", metrics.precision_score(y_true, y_pred, zero_division=np.nan))
print("Recall:", metrics.recall_score(y_true, y_pred, zero_division=np.nan))
print("F1:", metrics.f1_score(y_true, y_pred, zero_division=np.nan))

# %% Score the baseline
baseline = DummyClassifier(strategy="most_frequent")  # it always says the commonest class
X = np.zeros((len(y_true), 1))  # fit needs a table of features, but this model ignores it
baseline.fit(X, y_true)
print("Accuracy of always healthy:", baseline.score(X, y_true))

# %% Chart
cells = pd.DataFrame()
cells["Actual"] = ["healthy", "healthy", "ill", "ill"]
cells["Predicted"] = ["healthy", "ill", "healthy", "ill"]
cells["Test"] = counts
cells["Baseline"] = metrics.confusion_matrix(y_true, baseline.predict(X), labels=[0, 1]).ravel()
grid = alt.Chart(cells, width=150, height=150).mark_text().encode(x="Predicted", y="Actual")
left = grid.encode(text="Test").properties(title="The test")
right = grid.encode(text="Baseline").properties(title="Always healthy")
chart = left | right  # | puts two charts side by side
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
