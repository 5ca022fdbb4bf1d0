"""Train a logistic regression, which turns the radius of a tumour's cell nuclei into a score."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

# %% Settings
new_radius = 15.0  # the average radius of the cell nuclei in a new tumour

# %% Data
features, diagnosis = load_breast_cancer(return_X_y=True)
radius = features[:, 0]  # of the cell nuclei. We use only this one of the 30 features.
malignant = diagnosis == 0  # True for the positive class, whose code in this data is 0
# These are the row numbers of the lesson's 20 tumours: 10 benign ones, then 10 malignant ones.
rows = [111, 120, 178, 346, 442, 448, 483, 508, 542, 544]
rows += [10, 13, 28, 35, 126, 132, 239, 257, 262, 435]

# %% Train
X = radius.reshape(-1, 1)  # scikit-learn wants a table, so the radius becomes one column
# The model learns from all the other tumours, so the 20 are new to it.
X_train, y_train = np.delete(X, rows, axis=0), np.delete(malignant, rows)
model = LogisticRegression()
model.fit(X_train, y_train)

# %% Score
# predict_proba gives a column for each class. The score is column 1, for the positive class.
y_score = model.predict_proba(X[rows])[:, 1]
print("Sorted scores:", np.sort(y_score).round(2).tolist())
new_tumour = [[new_radius]]  # a table again, with one row and one column
new_score = model.predict_proba(new_tumour)[0, 1]
print(f"Score of the new tumour: {new_score:.3f}")  # :.3f shows three decimals

# %% Chart
radii = np.linspace(8, 22, 100)  # to draw the S-curve, score 100 evenly spaced radii
curve = pd.DataFrame({"Radius": radii, "Score": model.predict_proba(radii.reshape(-1, 1))[:, 1]})
tumours = pd.DataFrame({"Radius": radius[rows], "Score": y_score})
tumours["Class"] = np.where(malignant[rows], "Malignant", "Benign")
tumours.loc[len(tumours)] = [new_radius, new_score, "New"]  # one more row, for the new tumour
line = alt.Chart(curve).mark_line(color="lightgrey").encode(x="Radius", y="Score")
marks = alt.Chart(tumours).mark_point(size=80).encode(x="Radius", y="Score")
shape = alt.Shape("Class").scale(range=["circle", "triangle", "diamond"])
chart = line + marks.encode(color="Class", shape=shape)  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
