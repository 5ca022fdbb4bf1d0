"""Average one metric over all the classes in three ways, by hand and with scikit-learn."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
y_true = ["human", "octopus", "human", "human", "octopus", "penguin", "penguin"]
y_pred = ["octopus", "octopus", "human", "human", "octopus", "human", "penguin"]
metric = "F1"  # "Precision", "Recall" or "F1"
undefined_as_zero = False  # a class whose metric is 0/0 is left out, unless this is True

# %% Count the outcomes of every class
classes = sorted(set(y_true + y_pred))
matrix = metrics.confusion_matrix(y_true, y_pred, labels=classes)
tp = np.diag(matrix)  # each class's cell on the diagonal
fp = matrix.sum(axis=0) - tp  # the rest of its column
fn = matrix.sum(axis=1) - tp  # the rest of its row

# %% Choose the metric
# Each metric is a fraction, with a top and a bottom. scikit-learn has a function for it.
if metric == "Precision":
    top, bottom, score = tp, tp + fp, metrics.precision_score
elif metric == "Recall":
    top, bottom, score = tp, tp + fn, metrics.recall_score
else:
    top, bottom, score = 2 * tp, 2 * tp + fp + fn, metrics.f1_score
undefined = 0 if undefined_as_zero else np.nan  # nan means "not a number"

# %% By hand
table = pd.DataFrame({"class": classes, "cases": tp + fn, "top": top, "bottom": bottom})
table[metric] = (table["top"] / table["bottom"]).fillna(undefined)  # 0/0 gives nan
table = table.dropna()  # leave out a class that is still nan
print("Micro by hand:", top.sum() / bottom.sum())  # add up the counts first, then divide
print("Macro by hand:", table[metric].mean())  # every class counts the same
# Every class counts as often as it occurs. If no case is left, this average is undefined,
# and scikit-learn gives the macro average in its place.
if table["cases"].sum() > 0:
    print("Weighted by hand:", np.average(table[metric], weights=table["cases"]))

# %% With scikit-learn
print("Micro:", score(y_true, y_pred, average="micro", zero_division=undefined))
print("Macro:", score(y_true, y_pred, average="macro", zero_division=undefined))
print("Weighted:", score(y_true, y_pred, average="weighted", zero_division=undefined))

# %% Chart
bars = alt.Chart(table).mark_bar().encode(x=alt.X(metric).scale(domain=[0, 1]), y="class")
macro = alt.Chart(table).mark_rule().encode(x=f"mean({metric})")  # the macro average
chart = bars + macro  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
