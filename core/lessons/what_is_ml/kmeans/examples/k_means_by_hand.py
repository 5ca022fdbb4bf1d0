"""The two moves of k-means, written out: assign, then update, until nothing changes."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import make_blobs
from sklearn.metrics import pairwise_distances_argmin

# %% Settings
# Where the three centres begin.
start = [
    [-3.9030040350072817, -3.4048429745630866],
    [1.9505362903475671, 0.6748194921666038],
    [1.813128355838641, -0.4397310582741749],
]

# %% Data
X, y = make_blobs(500, centers=[(-4, -4), (-2, 2), (2, 0)], random_state=42)

# %% Assign and update
centres = np.array(start, dtype=float)
clusters = np.full(len(X), -1)  # -1 means that a point has no cluster yet
while True:
    nearest = pairwise_distances_argmin(X, centres)  # assign: each point's nearest centre
    if np.array_equal(nearest, clusters):
        break  # no point has switched
    clusters = nearest
    for cluster in np.unique(clusters):  # update: each centre goes to the middle of its points
        centres[cluster] = X[clusters == cluster].mean(axis=0)

# The inertia adds up the squared distances from the points to their centres.
print("Final inertia:", ((X - centres[clusters]) ** 2).sum())

# %% Chart
points = pd.DataFrame({"x": X[:, 0], "y": X[:, 1], "cluster": clusters})
middles = pd.DataFrame(centres, columns=["x", "y"])
dots = alt.Chart(points).mark_point().encode(x="x", y="y", color="cluster:N", shape="cluster:N")
crosses = alt.Chart(middles).mark_text(text="✚", size=24).encode(x="x", y="y")
chart = dots + crosses  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
