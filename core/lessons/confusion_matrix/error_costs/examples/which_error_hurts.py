"""Give the positive cases more weight in training, and trade precision for recall."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

# %% Settings
job = "Videos for children"  # "Videos for children" or "Fatal disease"
extra_weight = 0  # each step up makes a positive case count three times as much

# %% Data
if job == "Videos for children":
    classes, positives = ["unsafe", "safe"], 1200
else:
    classes, positives = ["healthy", "ill"], 200
y = np.repeat([1, 0], [positives, 2000 - positives])  # 1 is the second class, the positive one
X = np.random.RandomState(0).randn(2000, 2)  # two made-up features
X[y == 1] += 1.5  # the classes still overlap, so some mistakes can't be avoided
# Hold out half of the cases. stratify=y shares out each class evenly between the halves.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.5, stratify=y, random_state=0)

# %% Train
# class_weight says how much one case of each class counts. 3**2 is 3 × 3.
model = LogisticRegression(class_weight={0: 1, 1: 3**extra_weight})
model.fit(X_train, y_train)
y_pred = model.predict(X_test)

# %% Score
matrix = metrics.confusion_matrix(y_test, y_pred)
print(matrix)  # actual classes in rows, predicted classes in columns
print("Accuracy:", metrics.accuracy_score(y_test, y_pred))
# If no case is predicted positive, precision is 0/0. This reports it as nan ("not a number").
print("Precision:", metrics.precision_score(y_test, y_pred, zero_division=np.nan))
print("Recall:", metrics.recall_score(y_test, y_pred))

# %% Chart
# Altair needs a table with a row for each square that it draws.
pairs = [(actual, predicted) for actual in classes for predicted in classes]
cells = pd.DataFrame(pairs, columns=["Actual", "Predicted"])
cells["Cases"] = matrix.ravel()  # ravel lists the counts row by row
grid = alt.Chart(cells, width=alt.Step(50), height=alt.Step(50))
grid = grid.encode(x=alt.X("Predicted:N", sort=None), y=alt.Y("Actual:N", sort=None))
chart = grid.mark_rect(opacity=0.6).encode(color="Cases") + grid.mark_text().encode(text="Cases")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
