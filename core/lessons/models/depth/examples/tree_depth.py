"""Grow a decision tree, read its questions, and see at which depth it starts to overfit."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, export_text

# %% Settings
depth = 2  # the largest number of questions that the tree may ask about one point

# %% Data, Split: as in one_interface.py

# %% Model
# A tree needs no scaling, because each question looks at one feature alone.
# It picks at random among equally good questions. random_state makes every run the same.
model = DecisionTreeClassifier(max_depth=depth, random_state=0)

# %% Train and score: as in one_interface.py

# %% Read the questions
# The answer "yes" is written as <=, and "no" as >. Each line with a class is a leaf.
# A leaf's "weights" count its training points of class A and of class B.
features = ["Feature 1", "Feature 2"]
questions = export_text(
    model, feature_names=features, class_names=["A", "B"], max_depth=depth, show_weights=True
)
print(questions)

# %% Try every depth
# We use the held-out points to compare depths. No tree learns from them.
results = []
for each_depth in range(1, 16):
    tree = DecisionTreeClassifier(max_depth=each_depth, random_state=0)
    tree.fit(X_train, y_train)
    results.append([each_depth, "Training", tree.score(X_train, y_train)])
    results.append([each_depth, "Held-out", tree.score(X_test, y_test)])

# %% Chart
scores = pd.DataFrame(results, columns=["Depth", "Points", "Accuracy"])
lines = alt.Chart(scores).mark_line()
up = alt.Y("Accuracy").scale(zero=False)
chart = lines.encode(x="Depth", y=up, color="Points", strokeDash="Points")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
