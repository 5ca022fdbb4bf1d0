"""Measure scores by their ROC curve and their precision-recall curve."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
first_name = "logistic regression"
second_name = "nearest neighbours"
neighbours = 15  # how many similar cases vote on the second model's score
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

# %% Keep the scores
scored = {first_name: (y_true, y_score)}

# %% Prepare
prepare = StandardScaler()  # neighbours are found by distance, so features get the same scale

# %% Second model
second = make_pipeline(prepare, KNeighborsClassifier(neighbours))

# %% Second scores
# A training case would be its own nearest neighbour. So the cases are dealt into 5 folds, and
# each fold is scored by a model that was trained on the other four.
folds = StratifiedKFold(5, shuffle=True, random_state=0)
y_score = cross_val_predict(second, X, y_true, cv=folds, method="predict_proba")[:, 1]

# %% Keep the second scores
scored[second_name] = (y_true, y_score)

# %% Areas
for name, (actual, score) in scored.items():
    print(f"ROC AUC, {name}: {metrics.roc_auc_score(actual, score):.3f}")
    print(f"AP, {name}: {metrics.average_precision_score(actual, score):.3f}")  # average precision

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair refuses more than 5,000 rows unless told
roc, pr = [], []
for name, (actual, score) in scored.items():
    fpr, recall, _ = metrics.roc_curve(actual, score)
    roc.append(pd.DataFrame({"FPR": fpr, "Recall": recall, "Scores": name}))
    precision, recall, _ = metrics.precision_recall_curve(actual, score)
    pr.append(pd.DataFrame({"Recall": recall, "Precision": precision, "Scores": name})[::-1])
left = alt.Chart(pd.concat(roc)).mark_line().encode(x="FPR", y="Recall", color="Scores")
steps = alt.Chart(pd.concat(pr)).mark_line(interpolate="step-before")
chart = left | steps.encode(x="Recall", y="Precision", color="Scores")  # | means side by side
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
