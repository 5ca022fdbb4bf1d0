"""Find the area under the ROC curve, by hand and with scikit-learn."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
# The scores that the model of the first step gave to the 20 tumours.
benign_scores = [0.03, 0.06, 0.1, 0.14, 0.25, 0.27, 0.29, 0.44, 0.49, 0.83]
malignant_scores = [0.24, 0.31, 0.63, 0.64, 0.75, 0.78, 0.81, 0.88, 0.93, 0.94]

# %% Data
y_score = np.array(benign_scores + malignant_scores)
# True means malignant, which is the positive class.
y_true = np.array([False] * len(benign_scores) + [True] * len(malignant_scores))

# %% By hand
# Pass the tumours from the highest score down. This way of counting needs all scores to differ.
in_order = y_true[np.argsort(-y_score)]  # argsort starts with the lowest, so we use minus
height = boxes = 0
for is_malignant in in_order:
    if is_malignant:
        height += 1  # the curve goes up
    else:
        boxes += height  # the curve goes right, over a column of boxes
print("Boxes under the curve:", boxes)
print("Boxes in the grid:", len(benign_scores) * len(malignant_scores))

# %% With scikit-learn
# The AUC is the share of the grid that is under the curve. It needs scores, not predictions.
print(f"ROC AUC: {metrics.roc_auc_score(y_true, y_score):.3f}")  # :.3f shows three decimals

# %% Chart
fpr, recall, thresholds = metrics.roc_curve(y_true, y_score)  # the corners of the curve
corners = pd.DataFrame({"False positive rate": fpr, "Recall": recall})
area = alt.Chart(corners).mark_area(line=True, opacity=0.3)
chart = area.encode(x="False positive rate", y=alt.Y("Recall").stack(None))  # don't add heights up
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
