"""Try every threshold, and choose the best one for a purpose."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
# "Lowest cost", "Best F1", "Required recall", "Required precision" or "Capped FPR"
purpose = "Lowest cost"
cost_fp = 1.0  # for "Lowest cost": what one false positive costs
cost_fn = 1.0  # for "Lowest cost": what one false negative costs
min_recall = 0.9  # for "Required recall"
min_precision = 0.9  # for "Required precision"
max_fpr = 0.05  # for "Capped FPR": the highest false positive rate that you accept

# %% Data, Model, Score: as in threshold.py

# %% Try every threshold
# roc_curve tries each score as the threshold, from the highest down. It starts with inf
# (infinity), at which no case is predicted positive.
fpr, recall, thresholds = metrics.roc_curve(y_true, y_score, drop_intermediate=False)
tp = np.round(recall * y_true.sum())  # from shares back to numbers of cases
fp = np.round(fpr * (~y_true).sum())
fn = y_true.sum() - tp
table = pd.DataFrame({"Threshold": thresholds, "Recall": recall})  # a row for each threshold
table["Precision"] = pd.Series(tp) / (tp + fp)  # pandas writes 0/0 as nan ("not a number")
table["F1"] = 2 * tp / (2 * tp + fp + fn)
table["Cost"] = np.round(cost_fp * fp + cost_fn * fn, 6)  # so that 3 × 0.1 equals 0.3

# %% Choose
# idxmin and idxmax give the number of the best row. If rows tie, they give the first.
if purpose == "Lowest cost":
    goal, best = "Cost", table["Cost"].idxmin()
elif purpose == "Best F1":
    goal, best = "F1", table["F1"].idxmax()
elif purpose == "Required recall":
    allowed = table[recall >= min_recall][::-1]  # reversed, so a tie goes to the higher recall
    goal, best = "Precision", allowed["Precision"].idxmax()
elif purpose == "Required precision":
    allowed = table[table["Precision"] >= min_precision]
    if allowed.empty:
        raise ValueError("No threshold has this much precision. Lower min_precision.")
    goal, best = "Recall", allowed["Recall"].idxmax()
else:
    allowed = table[fpr <= max_fpr]
    goal, best = "Recall", allowed["Recall"].idxmax()
threshold = thresholds[best]
print("Threshold:", threshold)  # the lesson shows a rounder one that predicts the same
print("False positives:", int(fp[best]))
print("False negatives:", int(fn[best]))

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair refuses more than 5,000 rows unless told
curve = alt.Chart(table[1:]).mark_line()  # without the first row: inf can't be drawn
dot = alt.Chart(table.loc[[best]]).mark_circle(size=150, color="black")  # the chosen threshold
# + draws one chart on top of another. :Q says that a column holds quantities.
chart = (curve + dot).encode(x="Threshold:Q", y=f"{goal}:Q")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
