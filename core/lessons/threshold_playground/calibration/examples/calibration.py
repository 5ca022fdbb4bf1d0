"""Check whether the scores can be read as probabilities."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn import metrics
from sklearn.calibration import calibration_curve

# %% Settings
power = 1.0  # 1 changes nothing, and 2 turns a score of 0.5 into 0.5 × 0.5 = 0.25

# %% Data, Model, Score: as in threshold.py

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
