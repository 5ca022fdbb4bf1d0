"""Choose a threshold on some cases, and report how it does on new ones."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression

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
negative_center = -1.0  # the average feature value of the negatives
positive_center = 1.0  # the average feature value of the positives
positive_spread = 1.0  # how widely the positives vary. The negatives have 1.
positive_share = 0.5
samples = 1000
sample_seed = 37  # another seed makes up other cases
flip_scores = False  # True replaces each score by 1 - score

# %% Data
y_true = np.arange(samples) < round(samples * positive_share)  # True for a positive case
# Each case lies a random distance from the center of its class.
noise = np.random.default_rng(sample_seed).standard_normal(samples)
noise[y_true] -= noise[y_true].mean()  # this puts the class's average exactly at its center
noise[~y_true] -= noise[~y_true].mean()  # ~ swaps True and False, so these are the negatives
centers = np.where(y_true, positive_center, negative_center)
spreads = np.where(y_true, positive_spread, 1)
X = (centers + spreads * noise).reshape(-1, 1)  # a table with one column

# %% Model
model = LogisticRegression(tol=1e-8)  # a small tol makes it search for the best curve longer
if abs(positive_center - negative_center) < 0.00001:
    model = DummyClassifier()  # with equal centers, the best S-curve is flat, as this model is
# Logistic regression avoids steep curves. Counting each case 100 times nearly turns that off.
model.fit(X, y_true, sample_weight=np.full(samples, 100))

# %% Score
y_score = model.predict_proba(X)[:, 1]  # column 1 is the probability of the positive class
if flip_scores:
    y_score = (1 - y_score).round(15)  # unrounded, 1 - 0.8 is a little under 0.2

# %% New cases
# These come from the same two classes, and the same model scores them. They play no part in
# choosing the threshold. The list of three numbers is a seed that differs from the first one.
new_true = y_true
noise = np.random.default_rng([sample_seed, hold_seed, 1]).standard_normal(samples)
new_X = (centers + spreads * noise).reshape(-1, 1)
new_score = model.predict_proba(new_X)[:, 1]
if flip_scores:
    new_score = (1 - new_score).round(15)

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
