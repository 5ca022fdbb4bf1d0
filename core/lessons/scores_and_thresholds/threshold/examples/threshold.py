"""Turn scores into predictions with a threshold, and measure the mistakes."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
threshold = 0.5  # a tumour is predicted malignant if its score is at least this

# %% Data: as in roc_curve.py

# %% Predict
y_pred = y_score >= threshold  # True or False for each tumour
tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred).ravel()  # ravel lists the four cells
print("False positives:", fp)
print("False negatives:", fn)

# %% Precision and recall
if y_pred.any():
    print(f"Precision by hand: {tp / (tp + fp):.2f}")  # :.2f shows two decimals
    print(f"Precision: {metrics.precision_score(y_true, y_pred):.2f}")
else:
    print("Precision: undefined")  # no tumour is predicted malignant, so it is 0/0
print(f"Recall by hand: {tp / (tp + fn):.2f}")
print(f"Recall: {metrics.recall_score(y_true, y_pred):.2f}")

# %% Chart
tumours = pd.DataFrame({"Score": y_score, "Class": np.where(y_true, "Malignant", "Benign")})
marks = alt.Chart(tumours, width=500, height=100).mark_point(size=80)
shape = alt.Shape("Class").scale(range=["circle", "triangle"])
marks = marks.encode(x="Score", y="Class", color="Class", shape=shape)
line = alt.Chart().mark_rule().encode(x=alt.datum(threshold))  # datum is one fixed value
chart = marks + line  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
