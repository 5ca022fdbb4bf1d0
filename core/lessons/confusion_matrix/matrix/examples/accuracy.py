"""Find the accuracy of a confusion matrix, by hand and with scikit-learn."""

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
predicted_in_rows = False  # True draws the matrix as some other books do

# %% By hand
matrix = np.array(counts)
# The right predictions are on the diagonal.
print("Accuracy by hand:", np.diag(matrix).sum() / matrix.sum())

# %% From counts to labels
# scikit-learn starts from one actual and one predicted label for each case. So we repeat
# the two labels of each cell as often as its count says. ravel lists the counts row by row.
pairs = [(actual, predicted) for actual in classes for predicted in classes]
cases = np.repeat(pairs, matrix.ravel(), axis=0)
y_true, y_pred = cases[:, 0], cases[:, 1]

# %% With scikit-learn
print(metrics.confusion_matrix(y_true, y_pred, labels=classes))  # actual classes in rows
print("Accuracy:", metrics.accuracy_score(y_true, y_pred))

# %% Chart
# Altair needs a table with a row for each square that it draws.
cells = pd.DataFrame(pairs, columns=["Actual", "Predicted"])
cells["Cases"] = matrix.ravel()
rows, columns = ("Predicted", "Actual") if predicted_in_rows else ("Actual", "Predicted")
grid = alt.Chart(cells, width=alt.Step(50), height=alt.Step(50))
grid = grid.encode(x=alt.X(columns, sort=None), y=alt.Y(rows, sort=None))
chart = grid.mark_rect(opacity=0.6).encode(color="Cases") + grid.mark_text().encode(text="Cases")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
