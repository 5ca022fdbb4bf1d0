"""Find the AUC by drawing pairs of one positive and one negative case."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression

# %% Settings
pairs = 100  # how many pairs to use, up to 10,000
pairs_seed = 0  # another seed draws other pairs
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

# %% Draw pairs
rng = np.random.default_rng(pairs_seed)
# Always draw 10,000 and keep the first ones, so that more pairs carry on from the same start.
positives = rng.choice(y_score[y_true], 10_000)[:pairs]
negatives = rng.choice(y_score[~y_true], 10_000)[:pairs]
# A pair gets 1 point if the positive has the higher score, and half a point for a tie.
points = (positives > negatives) + 0.5 * (positives == negatives)
auc = metrics.roc_auc_score(y_true, y_score)  # this is the share among all possible pairs
print(f"Share in the right order: {points.mean():.3f}")  # :.3f shows three decimals
print(f"ROC AUC: {auc:.3f}")

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair refuses more than 5,000 rows unless told
drawn = np.arange(1, pairs + 1)
so_far = pd.DataFrame({"Pairs drawn": drawn, "Share in the right order": points.cumsum() / drawn})
line = alt.Chart(so_far).mark_line().encode(x="Pairs drawn", y="Share in the right order")
chart = line + alt.Chart().mark_rule(strokeDash=[4, 4]).encode(y=alt.datum(auc))  # dashed: AUC
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
