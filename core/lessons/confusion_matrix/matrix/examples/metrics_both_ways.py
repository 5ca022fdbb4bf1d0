"""Count the four outcomes of one class and work out its metrics, by hand and with scikit-learn."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
classes = ["human", "octopus", "penguin"]
# There is a row for each actual class, and a column for each predicted class.
counts = [
    [5, 3, 0],
    [0, 3, 1],
    [2, 3, 11],
]
positive_class = "octopus"  # all the other classes count as negative

# %% Data
matrix = np.array(counts)
positive = classes.index(positive_class)  # the number of its row, and of its column

# %% By hand
tp = matrix[positive, positive]  # its cell on the diagonal
fp = matrix[:, positive].sum() - tp  # the rest of its column
fn = matrix[positive, :].sum() - tp  # the rest of its row
tn = matrix.sum() - tp - fp - fn  # all the other cells
print("TN, FP, FN and TP by hand:", tn, fp, fn, tp)
print("Accuracy by hand:", np.diag(matrix).sum() / matrix.sum())
with np.errstate(invalid="ignore"):  # 0/0 gives nan ("not a number"), with no warning
    print("Precision by hand:", tp / (tp + fp))
    print("Recall by hand:", tp / (tp + fn))
    print("Specificity by hand:", tn / (tn + fp))
    print("False positive rate by hand:", fp / (tn + fp))
    print("F1 by hand:", 2 * tp / (2 * tp + fp + fn))

# %% From counts to labels: as in accuracy.py

# %% With scikit-learn
actual, predicted = y_true == positive_class, y_pred == positive_class  # True or False
# labels keeps a row and a column for both answers, even if one of them never occurs.
two_by_two = metrics.confusion_matrix(actual, predicted, labels=[False, True])
print("TN, FP, FN and TP:", *two_by_two.ravel())
print("Accuracy:", metrics.accuracy_score(y_true, y_pred))
# 0/0 is undefined. zero_division=np.nan reports it as nan ("not a number"), and not as 0.
print("Precision:", metrics.precision_score(actual, predicted, zero_division=np.nan))
print("Recall:", metrics.recall_score(actual, predicted, zero_division=np.nan))
# Specificity is the recall of the negatives. ~ swaps True and False.
specificity = metrics.recall_score(~actual, ~predicted, zero_division=np.nan)
print("Specificity:", specificity)
print("False positive rate:", 1 - specificity)
print("F1:", metrics.f1_score(actual, predicted, zero_division=np.nan))

# %% Chart
# Altair needs a table with a row for each square that it draws.
cells = pd.DataFrame(pairs, columns=["Actual", "Predicted"])
cells["Cases"] = matrix.ravel()
grid = alt.Chart(cells, width=alt.Step(50), height=alt.Step(50))
grid = grid.encode(x=alt.X("Predicted:N", sort=None), y=alt.Y("Actual:N", sort=None))
chart = grid.mark_rect(opacity=0.6).encode(color="Cases") + grid.mark_text().encode(text="Cases")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
