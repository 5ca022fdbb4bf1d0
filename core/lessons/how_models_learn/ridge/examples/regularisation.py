"""Tame a polynomial of degree 15 with a ridge penalty."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

# %% Settings
power = -1.0  # alpha is 10 to this power, so -1 gives 0.1

# %% Data
random = np.random.RandomState(0)
x = np.sort(random.rand(30))
y = np.cos(1.5 * np.pi * x) + 0.1 * random.randn(30)  # the true curve, plus noise
X = x.reshape(-1, 1)  # fit needs a table: a row for each point, a column for each feature

# %% Train
model = make_pipeline(
    MinMaxScaler((-1, 1)),  # keeps every power of x between -1 and 1 on the training points
    PolynomialFeatures(15, include_bias=False),  # makes a column for each power of x
    # Ridge adds its penalty to the sum of the squared residuals, not to their mean.
    Ridge(alpha=10**power, solver="svd"),  # this solver stays exact when alpha is tiny
)
model.fit(X, y)
print("Training MSE:", mean_squared_error(y, model.predict(X)))
ridge = model[-1]  # the last step of the pipeline
print("Largest coefficient:", np.abs(ridge.coef_).max())

# %% Cross-validate
folds = KFold(n_splits=10, shuffle=True, random_state=42)
# In scikit-learn a higher score is always better, so it reports minus the MSE.
errors = -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
print("Cross-validated MSE:", errors.mean())

# %% Chart
places = np.linspace(x.min(), x.max(), 200)  # many places, so that the curve looks smooth
curve = pd.DataFrame({"x": places, "y": model.predict(places.reshape(-1, 1))})
dots = alt.Chart(pd.DataFrame({"x": x, "y": y})).mark_point().encode(x="x", y="y")
chart = dots + alt.Chart(curve).mark_line(color="purple").encode(x="x", y="y")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
