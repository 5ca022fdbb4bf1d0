"""Turn scores into predictions with a threshold, and measure them."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression

# %% Settings
threshold = 0.5  # a case is predicted positive if its score is at least this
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

# %% At the threshold
y_pred = y_score >= threshold
tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred).ravel()  # ravel lists the four cells
print(f"TN, FP, FN, TP: {tn}, {fp}, {fn}, {tp}")
print(f"Accuracy: {metrics.accuracy_score(y_true, y_pred):.3f}")  # :.3f shows three decimals
if y_pred.any():
    print(f"Precision: {metrics.precision_score(y_true, y_pred):.3f}")
else:
    print("Precision: undefined")  # no case is predicted positive, so it is 0/0
print(f"Recall: {metrics.recall_score(y_true, y_pred):.3f}")
print(f"FPR: {fp / (fp + tn):.3f}")  # the false positive rate
print(f"Specificity: {tn / (fp + tn):.3f}")
print(f"F1: {metrics.f1_score(y_true, y_pred):.3f}")

# %% Over all thresholds
# These two use every threshold, so they take the scores and not the predictions.
print(f"ROC AUC: {metrics.roc_auc_score(y_true, y_score):.3f}")
print(f"Average precision: {metrics.average_precision_score(y_true, y_score):.3f}")

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair refuses more than 5,000 rows unless told
fpr, recall, _ = metrics.roc_curve(y_true, y_score)
curve = alt.Chart(pd.DataFrame({"FPR": fpr, "Recall": recall})).mark_line()
here = pd.DataFrame({"FPR": [fp / (fp + tn)], "Recall": [tp / (tp + fn)]})
dot = alt.Chart(here).mark_circle(size=150, color="black")  # the threshold's place on the curve
# + draws one chart on top of another. :Q says that a column holds quantities.
chart = (curve + dot).encode(x="FPR:Q", y="Recall:Q")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
