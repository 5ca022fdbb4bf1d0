"""Fit a polynomial, and compare its error on the training points and on unseen ones."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error, mean_squared_error
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

# %% Settings
degree = 4  # 1 is a straight line, and each higher degree allows one more bend
sample_size = 30
noise = 0.1  # how far from the true curve a typical point lies
seed = 0  # another number gives other random points
fold_count = 10  # there can be no more folds than points

# %% Data
random = np.random.RandomState(seed)
x = np.sort(random.rand(sample_size))
y = np.cos(1.5 * np.pi * x) + noise * random.randn(sample_size)  # the true curve, plus noise
X = x.reshape(-1, 1)  # fit needs a table: a row for each point, a column for each feature

# %% Train
model = make_pipeline(
    MinMaxScaler((-1, 1)),  # the powers of x are easiest to tell apart between -1 and 1
    PolynomialFeatures(degree, include_bias=False),  # makes a column for each power of x
    Ridge(alpha=0, solver="svd"),  # with alpha=0, it finds the weights with the lowest MSE
)
model.fit(X, y)
print("Training MSE:", mean_squared_error(y, model.predict(X)))

# %% Test on new points
edges = np.linspace(x.min(), x.max(), 13)
new_x = (edges[:-1] + edges[1:]) / 2  # 12 places, at even steps
new_y = np.cos(1.5 * np.pi * new_x) + noise * np.random.default_rng([seed, 3]).normal(size=12)
# y is in metres, so 100 times a miss is in centimetres.
print("Average miss, old points:", 100 * mean_absolute_error(y, model.predict(X)))
predictions = model.predict(new_x.reshape(-1, 1))
print("Average miss, new points:", 100 * mean_absolute_error(new_y, predictions))

# %% Cross-validate
# Without shuffling, a fold would hold neighbouring rows, not a random choice of them.
folds = KFold(n_splits=fold_count, shuffle=True, random_state=42)
# In scikit-learn a higher score is always better, so it reports minus the MSE.
errors = -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
print("Cross-validated MSE:", errors.mean())

# %% Chart
places = np.linspace(x.min(), x.max(), 200)  # many places, so that the curve looks smooth
curve = pd.DataFrame({"x": places, "y": model.predict(places.reshape(-1, 1))})
points = pd.DataFrame({"x": x, "y": y})
across, up = alt.X("x").scale(zero=False), alt.Y("y").scale(zero=False)
dots = alt.Chart(points).mark_point().encode(across, up)
line = alt.Chart(curve).mark_line(color="purple").encode(across, up)
chart = dots + line  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
