"""Find clusters with k-means, and score them."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs, make_moons
from sklearn.metrics import adjusted_rand_score, silhouette_score

# %% Settings
k = 3  # how many clusters to make
starts = 10  # k-means runs this many times, and keeps the result with the lowest inertia
shape = "Blobs"  # "Blobs", "Stretched" or "Moons"

# %% Data
# X has a row for each point. y has the group that each point really came from.
if shape == "Blobs":
    X, y = make_blobs(500, centers=[(-4, -4), (-2, 2), (2, 0)], random_state=42)
elif shape == "Stretched":
    X, y = make_blobs(500, centers=[(0, -2.5), (0, 0), (0, 2.5)], cluster_std=0.25, random_state=42)
    X = X @ np.array([[11, 5], [0, 1]])  # this multiplication stretches and tilts the blobs
else:
    X, y = make_moons(500, noise=0.06, random_state=42)

# %% Cluster
# k-means starts at random. A fixed random_state gives the same clusters in every run.
model = KMeans(n_clusters=k, n_init=starts, random_state=0)
model.fit(X)  # there is no target
clusters = model.labels_  # what fit has learned has a name that ends in _
print("Inertia:", model.inertia_)
if k > 1:  # the silhouette compares a point's cluster with another one
    print("Silhouette:", silhouette_score(X, clusters))

# %% Compare with the true groups
# This is 1 if the clusters are the true groups, whatever their numbers, and about 0 by chance.
print("Adjusted Rand index:", adjusted_rand_score(y, clusters))

# %% Chart
points = pd.DataFrame({"Feature 1": X[:, 0], "Feature 2": X[:, 1], "Cluster": clusters})
dots = alt.Chart(points).mark_point()
# :N treats the clusters' numbers as names, so each one gets its own colour and shape.
chart = dots.encode(x="Feature 1", y="Feature 2", color="Cluster:N", shape="Cluster:N")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
