"""You choose a model's hyperparameters. It learns its parameters."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import make_blobs, make_circles, make_moons
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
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
# Write C=1 up to scikit-learn 1.9, and alpha=1.0 from 1.10.
estimator = LogisticRegression(
    C=1,  # a smaller C pulls the weights towards 0
)

# %% Model
# A pipeline runs its steps in order. Every step learns from the training rows only.
model = make_pipeline(prepare, estimator)

# %% Train and score
model.fit(X_train, y_train)
# A classifier's score is its accuracy: the share of its predictions that are right.
print(f"Training accuracy: {model.score(X_train, y_train):.1%}")
print(f"Held-out accuracy: {model.score(X_test, y_test):.1%}")

# %% Look inside
# Despite its name, get_params gives the hyperparameters. Those that you left out have defaults.
print("Chosen:", estimator.get_params())
# What fit has learned has a name that ends in _. To see one, print estimator.classes_.
# The estimator saw scaled features, so its weights and cuts are not in the chart's units.
print("Learned:", [name for name in vars(estimator) if name.endswith("_")])

# %% Chart
# To show the decision regions, predict the class at 60 × 60 places all over the chart.
across = np.linspace(X_train[:, 0].min(), X_train[:, 0].max(), 60)
up = np.linspace(X_train[:, 1].min(), X_train[:, 1].max(), 60)
places = pd.DataFrame([(a, b) for a in across for b in up], columns=["Feature 1", "Feature 2"])
places["Class"] = model.predict(places.to_numpy())
points = pd.DataFrame({"Feature 1": X_train[:, 0], "Feature 2": X_train[:, 1], "Class": y_train})
regions = alt.Chart(places).mark_square(size=20, opacity=0.25)
dots = alt.Chart(points).mark_point().encode(shape="Class:N")
# + draws one chart on top of another. :Q marks a quantity, and :N treats 0 and 1 as names.
chart = (regions + dots).encode(x="Feature 1:Q", y="Feature 2:Q", color="Class:N")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
