"""Check whether the scores can be read as probabilities."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression

# %% Settings
power = 1.0  # 1 changes nothing, and 2 turns a score of 0.5 into 0.5 × 0.5 = 0.25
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

# %% Calibration
y_score = y_score**power  # this changes the scores, but not their order
# Sort the cases into 10 groups by score. Find each group's share of positives and mean score.
shares, scores = calibration_curve(y_true, y_score, n_bins=10, strategy="uniform")
for score, share in zip(scores, shares, strict=True):
    print(f"Scored about {score:.2f}: {share:.0%} positive")
# The Brier score is the mean squared gap between the score and the class, 0 or 1. Lower is better.
print(f"Brier score: {metrics.brier_score_loss(y_true, y_score):.3f}")
print(f"ROC AUC: {metrics.roc_auc_score(y_true, y_score):.3f}")

# %% Chart
groups = pd.DataFrame({"Mean score": scores, "Share of positives": shares})
ideal = pd.DataFrame({"Mean score": [0, 1], "Share of positives": [0, 1]})
dots = alt.Chart(groups).mark_line(point=True)
diagonal = alt.Chart(ideal).mark_line(color="grey", strokeDash=[4, 4])  # calibrated scores
chart = (diagonal + dots).encode(x="Mean score:Q", y="Share of positives:Q")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
