"""Find the average precision, by hand and with scikit-learn."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings, Data: as in roc_curve.py

# %% By hand
# Pass the tumours from the highest score down. This way of counting needs all scores to differ.
in_order = y_true[np.argsort(-y_score)]  # argsort starts with the lowest, so we use minus
heights = []
true_positives = 0
for passed, is_malignant in enumerate(in_order, start=1):
    if is_malignant:  # only a malignant tumour moves the curve to the right
        true_positives += 1
        heights.append(true_positives / passed)  # the precision so far
print(f"Average height of the columns: {np.mean(heights):.3f}")  # :.3f shows three decimals

# %% With scikit-learn
print(f"Average precision: {metrics.average_precision_score(y_true, y_score):.3f}")

# %% Chart
precision, recall, thresholds = metrics.precision_recall_curve(y_true, y_score)
# The points come with the lowest threshold first. [::-1] puts them in the order of the lesson.
points = pd.DataFrame({"Recall": recall, "Precision": precision})[::-1]
area = alt.Chart(points).mark_area(line=True, opacity=0.3, interpolate="step-before")
chart = area.encode(x="Recall", y=alt.Y("Precision").stack(None))  # don't add heights up
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
