"""Measure scores by their ROC curve and their precision-recall curve."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn import metrics
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
first_name = "logistic regression"
second_name = "nearest neighbours"
neighbours = 15  # how many similar cases vote on the second model's score

# %% Data, Model, Score: as in threshold.py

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
