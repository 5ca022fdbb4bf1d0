"""Give a logistic regression a third feature, which is calculated from x and y."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

# %% Settings
made_feature = "None"  # or copy one of these: "x + y", "x²", "x² + y²", "x·y"
shape = "Rings"  # "Rings" or "XOR"
noise = 0.15  # how far the points are scattered
seed = 0  # another number makes up other points

# %% Data
random = np.random.default_rng(seed)
labels = np.array(["A", "B"] * 150)  # the target. Here y is the name of a feature.
if shape == "Rings":  # class B lies on a larger circle than class A
    angle = random.uniform(0, 2 * np.pi, 300)
    radius = np.where(labels == "B", 1.3, 0.5)
    x, y = radius * np.cos(angle), radius * np.sin(angle)
else:  # in class B, x and y have the same sign. In class A, they have opposite signs.
    sign = random.choice([-1, 1], 300)
    x = sign * random.uniform(0.25, 1.3, 300)
    y = np.where(labels == "B", sign, -sign) * random.uniform(0.25, 1.3, 300)
points = pd.DataFrame({"x": x, "y": y}) + random.normal(0, noise, (300, 2))
held_out = points.index % 3 == 0  # True for every third row


# %% Make the feature
# This is a function because every new point needs the same calculation before predict.
def with_made_feature(table: pd.DataFrame) -> pd.DataFrame:
    if made_feature == "None":
        return table
    x, y = table["x"], table["y"]
    formulas = {"x + y": x + y, "x²": x**2, "x² + y²": x**2 + y**2, "x·y": x * y}
    return table.assign(made=formulas[made_feature])  # a copy, with one more column


# %% Train and score
# A formula uses only its own row and learns nothing, so it is safe to apply it to all rows.
X = with_made_feature(points)
model = LogisticRegression()
model.fit(X[~held_out], labels[~held_out])  # ~ means "not"
print(f"Held-out accuracy: {model.score(X[held_out], labels[held_out]):.1%}")

# %% Chart
# To see the boundary, we colour a grid of places by the class that the model predicts there.
steps = np.linspace(-2, 2, 51)
grid = pd.DataFrame([(x, y) for x in steps for y in steps], columns=["x", "y"])
grid["label"] = model.predict(with_made_feature(grid))
regions = alt.Chart(grid).mark_square(size=36, opacity=0.2).encode(x="x", y="y", color="label")
dots = alt.Chart(points.assign(label=labels)).mark_point()
# + draws one chart on top of another.
chart = regions + dots.encode(x="x", y="y", color="label", shape="label")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
