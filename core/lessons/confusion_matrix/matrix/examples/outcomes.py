"""Count the four outcomes for one class, by hand and with scikit-learn."""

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

# %% By hand
matrix = np.array(counts)
positive = classes.index(positive_class)  # the number of its row, and of its column
tp = matrix[positive, positive]  # its cell on the diagonal
fp = matrix[:, positive].sum() - tp  # the rest of its column
fn = matrix[positive, :].sum() - tp  # the rest of its row
tn = matrix.sum() - tp - fp - fn  # all the other cells
print("TN, FP, FN and TP by hand:", tn, fp, fn, tp)

# %% From counts to labels
# scikit-learn starts from one actual and one predicted label for each case. So we repeat
# the two labels of each cell as often as its count says. ravel lists the counts row by row.
pairs = [(actual, predicted) for actual in classes for predicted in classes]
cases = np.repeat(pairs, matrix.ravel(), axis=0)
y_true, y_pred = cases[:, 0], cases[:, 1]

# %% With scikit-learn
actual, predicted = y_true == positive_class, y_pred == positive_class  # True or False
# labels keeps a row and a column for both answers, even if one of them never occurs.
two_by_two = metrics.confusion_matrix(actual, predicted, labels=[False, True])
tn, fp, fn, tp = two_by_two.ravel()
print("TN, FP, FN and TP:", tn, fp, fn, tp)

# %% Chart
cells = pd.DataFrame()
cells["Actual"] = ["negative", "negative", "positive", "positive"]
cells["Predicted"] = ["negative", "positive", "negative", "positive"]
cells["Cases"] = [tn, fp, fn, tp]
grid = alt.Chart(cells, width=200, height=200).encode(x="Predicted", y="Actual")
chart = grid.mark_rect(opacity=0.6).encode(color="Cases") + grid.mark_text().encode(text="Cases")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
