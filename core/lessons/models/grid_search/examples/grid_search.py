"""Cross-validate every pair of values for two hyperparameters, and test only the winner."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import make_blobs, make_circles, make_moons
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

# %% Settings
folds = 5  # cross-validation cuts the training rows into this many parts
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

# %% Prepare
# Scaling keeps a feature with large numbers from outweighing the others.
prepare = StandardScaler()

# %% Estimator
estimator = SVC()

# %% Model
# Pipeline is like make_pipeline, but you name the steps. The grid needs those names.
model = Pipeline([("prepare", prepare), ("estimator", estimator)])

# %% Grid
# Two underscores lead from a part of the model to something inside that part.
grid = {
    "estimator__C": [0.01, 0.1, 1, 10, 100],
    "estimator__gamma": [0.01, 0.1, 1, 10, 100],
}

# %% Search
search = GridSearchCV(model, grid, cv=folds)
# The test rows stay out of the search. At its end, the winner is trained on all of X_train.
search.fit(X_train, y_train)
print("Winner:", search.best_params_)

# %% Score
# The validation score chose the winner, so it tends to be too high. Report the test score.
print(f"Validation accuracy: {search.best_score_:.1%}")
print(f"Test accuracy: {search.score(X_test, y_test):.1%}")

# %% Chart
results = pd.DataFrame(search.cv_results_["params"])  # a row for each pair of values
# Despite its name, mean_test_score is the mean over the validation folds.
results["Validation score"] = search.cv_results_["mean_test_score"]
down, across = grid.keys()
cells = alt.Chart(results, width=250, height=250).mark_rect()
# :O gives each value its own row or column, in order.
chart = cells.encode(x=f"{across}:O", y=f"{down}:O", color="Validation score")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
