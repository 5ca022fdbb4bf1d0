"""Measure a model's errors in grams, with or without one wrongly typed mass."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error

# %% Settings
use_baseline = False  # True always predicts the mean mass
mistake = 0  # grams that are wrongly added to one penguin's mass
mistyped = 0  # which penguin that is, counted from 0

# %% Data
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset=["flipper_length_mm", "body_mass_g"])
X = penguins[["flipper_length_mm"]]
y = penguins["body_mass_g"]

# %% Train
model = DummyRegressor(strategy="mean") if use_baseline else LinearRegression()
model.fit(X, y)
predicted = model.predict(X)

# %% Score
actual = y.copy()  # a copy, so that the mistake does not change y
actual.iloc[mistyped] += mistake
# Each of these functions takes the actual values first, and the predictions second.
print(f"MAE: {mean_absolute_error(actual, predicted):.0f} g")
print(f"RMSE: {root_mean_squared_error(actual, predicted):.0f} g")
print(f"R²: {r2_score(actual, predicted):z.2f}")  # z writes -0.00 as 0.00

# %% Chart
masses = pd.DataFrame({"predicted": predicted, "actual": actual})
across = alt.X("predicted", title="Predicted mass (g)").scale(zero=False)
up = alt.Y("actual", title="Actual mass (g)").scale(zero=False)
dots = alt.Chart(masses).mark_point().encode(across, up)
perfect = alt.Chart(masses).mark_line(color="purple").encode(x="actual", y="actual")
chart = dots + perfect  # a perfect prediction would lie on the line
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
