"""Test a model on points that it has never seen: first one fold, then every fold."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

# %% Settings
hidden_fold = 1  # from 1 to 10
degree = 1  # 1 is a straight line, and a higher degree can bend

# %% Data: as in overfitting.py

# %% Model
model = make_pipeline(
    MinMaxScaler((-1, 1)),  # the powers of x are easiest to tell apart between -1 and 1
    PolynomialFeatures(degree, include_bias=False),  # makes a column for each power of x
    Ridge(alpha=0, solver="svd"),  # with alpha=0, it finds the weights with the lowest MSE
)

# %% Hide one fold
# Without shuffling, a fold would hold neighbouring rows, not a random choice of them.
folds = KFold(n_splits=10, shuffle=True, random_state=42)
# Each split has the row numbers to train on, and those to hide. Python counts from 0.
seen, hidden = list(folds.split(X))[hidden_fold - 1]
model.fit(X[seen], y[seen])
print("MSE of this fold:", mean_squared_error(y[hidden], model.predict(X[hidden])))

# %% Hide every fold in turn
# In scikit-learn a higher score is always better, so it reports minus the MSE.
errors = -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
print("Cross-validated MSE:", errors.mean())

# %% Chart
points = pd.DataFrame({"x": x, "y": y, "prediction": model.predict(X), "point": "seen"})
points.loc[hidden, "point"] = "hidden"
dots = alt.Chart(points).mark_point().encode(x="x", y="y", color="point", shape="point")
line = alt.Chart(points).mark_line(color="purple").encode(x="x", y="prediction")
chart = dots + line  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
