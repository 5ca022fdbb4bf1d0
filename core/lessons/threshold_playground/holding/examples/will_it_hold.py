"""Choose a threshold on some cases, and report how it does on new ones."""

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
lesson_threshold = 0.46  # the chosen threshold, as the lesson rounds it
hold_seed = 0  # another seed gives other new cases
resamples = 200  # more resamples give steadier intervals, but take longer

# %% Data, Model, Score: as in threshold.py

# %% New cases
# These come from the same two classes, and the same model scores them. They play no part in
# choosing the threshold. The list of three numbers is a seed that differs from the first one.
new_true = y_true
noise = np.random.default_rng([sample_seed, hold_seed, 1]).standard_normal(samples)
new_X = (centers + spreads * noise).reshape(-1, 1)
new_score = model.predict_proba(new_X)[:, 1]
if flip_scores:
    new_score = (1 - new_score).round(15)

# %% Try every threshold: as in choose_threshold.py

# %% Choose
# idxmin and idxmax give the number of the best row. If rows tie, they give the first.
if purpose == "Lowest cost":
    best = table["Cost"].idxmin()
elif purpose == "Best F1":
    best = table["F1"].idxmax()
elif purpose == "Required recall":
    allowed = table[recall >= min_recall][::-1]  # reversed, so a tie goes to the higher recall
    best = allowed["Precision"].idxmax()
elif purpose == "Required precision":
    allowed = table[table["Precision"] >= min_precision]
    if allowed.empty:
        raise ValueError("No threshold has this much precision. Lower min_precision.")
    best = allowed["Recall"].idxmax()
else:
    allowed = table[fpr <= max_fpr]
    best = allowed["Recall"].idxmax()
threshold = thresholds[best]
print("Threshold:", threshold)  # the lesson shows a rounder one that predicts the same
print("False positives:", int(fp[best]))
print("False negatives:", int(fn[best]))

# %% Round
# To get the lesson's figures, take its rounder threshold, unless that changes a prediction.
if np.array_equal(y_score >= lesson_threshold, y_score >= threshold):
    threshold = lesson_threshold


# %% Report on the new cases
def measure(actual: np.ndarray, score: np.ndarray) -> dict[str, float]:
    predicted = score >= threshold
    return {
        "ROC AUC": metrics.roc_auc_score(actual, score),
        # If no case is predicted positive, precision is 0/0. This reports it as nan.
        "Precision": metrics.precision_score(actual, predicted, zero_division=np.nan),
        "Recall": metrics.recall_score(actual, predicted),
    }


# %% Resample
# The bootstrap: draw as many cases as there are, allowing repeats, and measure them again.
# The lesson draws other resamples, so its intervals differ a little from these.
rng = np.random.default_rng(0)
draws = [rng.choice(len(new_true), len(new_true)) for _ in range(resamples)]
tail = 0.025  # an interval leaves this share out at each end, and keeps the middle 95%

# %% Intervals
resampled = pd.DataFrame([measure(new_true[rows], new_score[rows]) for rows in draws])
report = pd.DataFrame({"Value": measure(new_true, new_score)})
report["Low"] = resampled.quantile(tail)
report["High"] = resampled.quantile(1 - tail)
for name, value, low, high in report.itertuples():
    if np.isnan(value):
        print(f"{name}: undefined")
    else:
        print(f"{name}: {value:.3f} ({low:.3f} to {high:.3f})")

# %% Chart
base = alt.Chart(report.reset_index(names="Metric"), width=500).encode(y="Metric")
axis = alt.X("Low", title="On the new cases").scale(domain=[0, 1])
intervals = base.mark_bar(height=8).encode(x=axis, x2="High")
chart = intervals + base.mark_tick(color="black", thickness=2).encode(x="Value")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
