"""Grow a decision tree, read its questions, and see at which depth it starts to overfit."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import make_blobs, make_circles, make_moons
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier, export_text

# %% Settings
depth = 2  # the largest number of questions that the tree may ask about one point
shape = "Moons"  # "Moons", "Rings", "Blobs" or "Spirals"
noise = 0.25  # more noise mixes the two classes
seed = 33  # another number gives other random points

# %% Data
# X has a row for each point, and a column for each feature.
# y has each point's class: 0 for class A, and 1 for class B.
if shape == "Moons":
    X, y = make_moons(400, noise=noise, random_state=seed)
elif shape == "Rings":
    X, y = make_circles(400, noise=noise, factor=0.2, random_state=seed)
elif shape == "Blobs":
    centres = [(-0.4, -0.3), (0.4, 0.3)]
    X, y = make_blobs(400, centers=centres, cluster_std=noise + 0.2, random_state=seed)
else:  # scikit-learn has no spirals, so we make them: one arm for each class
    y = np.arange(400) % 2
    turn = 8 * np.sqrt(np.linspace(0.03, 1, 400))
    arms = np.column_stack([np.cos(turn + np.pi * y), np.sin(turn + np.pi * y)])
    X = arms * turn.reshape(-1, 1) / 5 + np.random.default_rng(seed).normal(0, noise / 2, (400, 2))

# %% Split
# Hold out half of the points. stratify=y gives both halves the same mix of classes.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.5, stratify=y, random_state=0)

# %% Model
# A tree needs no scaling, because each question looks at one feature alone.
# It picks at random among equally good questions. random_state makes every run the same.
model = DecisionTreeClassifier(max_depth=depth, random_state=0)

# %% Train and score
model.fit(X_train, y_train)
# A classifier's score is its accuracy: the share of its predictions that are right.
print(f"Training accuracy: {model.score(X_train, y_train):.1%}")
print(f"Held-out accuracy: {model.score(X_test, y_test):.1%}")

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
