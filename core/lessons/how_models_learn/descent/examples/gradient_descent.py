"""Train a line by gradient descent, written out in full."""

# %% Imports
import altair as alt
import pandas as pd

# %% Settings
steps = 20
learning_rate = 0.1
scale_the_feature = True

# %% Data
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset=["flipper_length_mm", "body_mass_g"])
x = penguins["flipper_length_mm"].to_numpy()
y = penguins["body_mass_g"].to_numpy()
if scale_the_feature:
    x = (x - x.mean()) / x.std()  # this is what scikit-learn's StandardScaler does

# %% Train
slope, intercept = 0.0, 3200.0  # any line will do as a start, and this one is flat
residuals = y - (intercept + slope * x)
losses = [(residuals**2).mean()]
for _ in range(steps):
    # The gradient says how steeply the MSE rises when each parameter grows.
    slope_gradient = -2 * (residuals * x).mean()
    intercept_gradient = -2 * residuals.mean()
    # Subtracting it takes a step downhill.
    slope -= learning_rate * slope_gradient
    intercept -= learning_rate * intercept_gradient
    residuals = y - (intercept + slope * x)
    losses.append((residuals**2).mean())
print(f"Loss: {losses[-1]:,.0f}")

# %% Chart
history = pd.DataFrame({"step": range(steps + 1), "loss": losses})
chart = (
    alt.Chart(history).mark_line(point=True).encode(alt.X("step"), alt.Y("loss").scale(type="log"))
)
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
