"""Reduce pictures of digits to a few principal components, and rebuild them."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

# %% Settings
components = 3  # from 1 to 64
seed = 0  # another number draws other held-out digits in the chart

# %% Data
X, y = load_digits(return_X_y=True)  # each row is a picture: the ink in its 64 pixels
# A quarter of the rows are held out. stratify gives both parts about the same mix of digits.
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

# %% Train and score
# All the pixels have the same unit, from 0 to 16, so we do not need to scale them.
pca = PCA(n_components=components)
model = make_pipeline(pca, KNeighborsClassifier(n_neighbors=5))
model.fit(X_train, y_train)  # this fits pca too
print(f"Held-out accuracy: {model.score(X_test, y_test):.1%}")
print(f"Variance kept: {pca.explained_variance_ratio_.sum():.1%}")

# %% Rebuild ten pictures
random = np.random.default_rng(seed)
originals = np.array([random.choice(X_test[y_test == digit]) for digit in range(10)])
reduced = pca.transform(originals)  # from 64 pixels to a few components
rebuilt = pca.inverse_transform(reduced)  # and back to 64 pixels

# %% Chart
# Altair needs a row for each square that it draws. A picture is 8 pixels wide.
pixels = pd.DataFrame(
    {"kind": kind, "digit": digit, "x": place % 8, "y": place // 8, "ink": pictures[digit, place]}
    for kind, pictures in [("original", originals), ("rebuilt", rebuilt)]
    for digit in range(10)
    for place in range(64)
)
ink = alt.Color("ink").scale(scheme="greys", domain=[0, 16], clamp=True)
squares = alt.Chart(pixels, width=48, height=48).mark_rect().encode(color=ink)
squares = squares.encode(x=alt.X("x:O", axis=None), y=alt.Y("y:O", axis=None))
chart = squares.facet(row="kind", column="digit", spacing=6)  # a small chart for each picture
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
