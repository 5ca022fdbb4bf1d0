"""Work out the loss of your own line, and compare it with least squares."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

# %% Settings
slope = 16  # grams for each extra millimetre of flipper
height = 3600  # the predicted mass for a flipper of 200 mm

# %% Data
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset=["flipper_length_mm", "body_mass_g"])
X = penguins[["flipper_length_mm"]]  # a table, because fit needs one even for one feature
y = penguins["body_mass_g"]

# %% Your line
penguins["your_line"] = height + slope * (penguins["flipper_length_mm"] - 200)
residuals = y - penguins["your_line"]  # one for each penguin
print(f"Your loss: {(residuals**2).mean():,.0f}")

# %% Least squares
model = LinearRegression()
model.fit(X, y)  # finds the line with the lowest loss
penguins["least_squares"] = model.predict(X)
print(f"Least squares loss: {mean_squared_error(y, penguins['least_squares']):,.0f}")
# What a model has learned has a name that ends in _. The intercept is the height at 0 mm.
print(f"Slope: {model.coef_[0]:.1f}")
print(f"Intercept: {model.intercept_:,.0f}")

# %% Chart
base = alt.Chart(penguins).encode(alt.X("flipper_length_mm").scale(zero=False))
dots = base.mark_point().encode(alt.Y("body_mass_g", title="Body mass (g)").scale(zero=False))
yours = base.mark_line(color="purple").encode(y="your_line")
best = base.mark_line(color="black", strokeDash=[5, 4]).encode(y="least_squares")
chart = dots + yours + best  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
