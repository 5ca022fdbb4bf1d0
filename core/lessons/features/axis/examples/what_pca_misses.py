"""The component that keeps the most variance is not always the one that predicts the class."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline

# %% Settings
component = 0  # Python counts from 0, so 0 is the first component and 1 is the second
stretch = 2.0  # how long each band of points is
seed = 0  # another number makes up other points

# %% Data
random = np.random.default_rng(seed)
y = np.array(["A", "B"] * 80)
X = random.normal(0, [stretch, 0.3], (160, 2))  # one flat band of points
X[y == "B", 1] += 1.8  # move class B up, so that there are two bands
# @ is matrix multiplication. With this matrix, it turns both bands by 45°.
tilt = np.radians(45)
X = X @ np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])

# %% Find the components
pca = PCA(n_components=2)
positions = pca.fit_transform(X)[:, component]  # PCA gets only X. It never sees y.
print(f"Variance kept: {pca.explained_variance_ratio_[component]:.1%}")

# %% Train and score
# This step passes one column on to the next step, and drops the other.
keep_one = make_column_transformer(("passthrough", [component]))
with_one = make_pipeline(pca, keep_one, LogisticRegression())
with_both = make_pipeline(pca, LogisticRegression())
# cross_val_score fits a new copy of every step to the training rows of each fold.
folds = StratifiedKFold(5, shuffle=True, random_state=0)
print(f"Accuracy with this component: {cross_val_score(with_one, X, y, cv=folds).mean():.1%}")
print(f"Accuracy with both components: {cross_val_score(with_both, X, y, cv=folds).mean():.1%}")

# %% Chart
points = pd.DataFrame({"x": X[:, 0], "y": X[:, 1], "Position": positions, "Class": y})
base = alt.Chart(points).encode(color="Class")
bands = base.mark_point().encode(x="x", y="y", shape="Class")
kept = base.mark_tick().encode(x=alt.X("Position", title="Position on the component"), y="Class")
chart = bands & kept  # & puts one chart above the other
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
