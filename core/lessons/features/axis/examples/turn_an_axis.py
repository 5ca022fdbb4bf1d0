"""Project points on an axis of your own, and compare it with the axis that PCA finds."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.decomposition import PCA

# %% Settings
angle = 0  # of your axis, in degrees anticlockwise from the x-axis
seed = 0  # another number makes up other points

# %% Data
random = np.random.default_rng(seed)
tilt = np.radians(random.uniform(25, 155))  # NumPy measures angles in radians
X = random.normal(0, [2.0, 0.7], (80, 2))  # 80 points in a long, flat cloud
# @ is matrix multiplication. With this matrix, it turns the cloud by the tilt.
X = X @ np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])
X = X - X.mean(axis=0)  # move the middle of the cloud to (0, 0), as PCA does

# %% Your axis
# The direction is a step of length 1 along your axis: so far across, and so far up.
direction = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
positions = X @ direction  # one number for each point: how far along the axis it is
total_variance = X.var(axis=0).sum()  # the variances of the two features, added up
print(f"Variance kept: {positions.var() / total_variance:.1%}")

# %% PCA's axis
pca = PCA(n_components=1)
pca.fit(X)  # there is no target
across, up = pca.components_[0]  # the direction of the first principal component
# arctan2 finds a direction's angle. An axis at 200° is also the axis at 20°, so we use % 180.
print(f"PCA's angle: {np.degrees(np.arctan2(up, across)) % 180:.0f}")
print(f"PCA keeps: {pca.explained_variance_ratio_[0]:.1%}")

# %% Chart
points = pd.DataFrame({"x": X[:, 0], "y": X[:, 1], "kind": "point"})
x, y = positions * direction[0], positions * direction[1]
projections = pd.DataFrame({"x": x, "y": y, "kind": "projection"})
same = alt.Scale(domain=[-7, 7])  # with different scales, the angles would look wrong
dots = alt.Chart(pd.concat([points, projections])).mark_point()
chart = dots.encode(alt.X("x", scale=same), alt.Y("y", scale=same), color="kind", shape="kind")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
