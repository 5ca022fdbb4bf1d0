"""Add simulated tumours to the real ones, and draw a histogram of each class."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
cases = 20  # from 20 to 5000. The first 20 are real, and the others are simulated.
threshold = 0.5  # a tumour is predicted malignant if its score is at least this

# %% Data, Train: as in scores.py

# %% Simulate
is_malignant = np.arange(cases - 20) % 2 == 1  # every second simulated tumour is malignant
# Each radius is drawn from a bell curve with the mean and the spread of its real class.
# ~ swaps True and False, so it picks the benign tumours.
mean = np.where(is_malignant, radius[malignant].mean(), radius[~malignant].mean())
spread = np.where(is_malignant, radius[malignant].std(), radius[~malignant].std())
simulated = np.random.RandomState(0).normal(mean, spread)
radii = np.concatenate([radius[rows], simulated])
y_true = np.concatenate([malignant[rows], is_malignant])

# %% Score
y_score = model.predict_proba(radii.reshape(-1, 1))[:, 1]  # column 1 is for the positive class
y_pred = y_score >= threshold
print(f"Recall: {metrics.recall_score(y_true, y_pred):.2f}")  # :.2f shows two decimals
# These two use every threshold, so they take the scores and not the predictions.
print(f"ROC AUC: {metrics.roc_auc_score(y_true, y_score):.3f}")
print(f"Average precision: {metrics.average_precision_score(y_true, y_score):.3f}")

# %% Chart
tumours = pd.DataFrame({"Radius": radii, "Class": np.where(y_true, "Malignant", "Benign")})
tumours["Prediction"] = np.where(y_pred == y_true, "Right", "Wrong")
bars = alt.Chart(tumours, width=400, height=120).mark_bar()
# bin piles up similar radii into one bar, and row makes a histogram for each class.
x, y = alt.X("Radius").bin(step=1).title("Radius"), alt.Y("count()").title("Cases")
chart = bars.encode(x=x, y=y, color="Class", opacity="Prediction", row="Class")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
