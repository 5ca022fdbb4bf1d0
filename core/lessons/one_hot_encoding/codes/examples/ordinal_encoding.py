"""Predict a chest measurement from a T-shirt size, whose levels have an order."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder

# %% Settings
encoding = "Integer codes"  # "Integer codes" or "One-hot"
order = ["L", "M", "S", "XL"]  # the codes 0, 1, 2 and 3 follow this order

# %% Data
# Each made-up customer has the usual chest for their size, give or take a few centimetres.
usual_chest = {"S": 90, "M": 95, "L": 102, "XL": 120}
random = np.random.default_rng(0)  # a fixed seed gives the same customers in every run
X = pd.DataFrame({"size": random.choice(list(usual_chest), 80)})
y = X["size"].map(usual_chest) + random.normal(0, 2.5, len(X))

# %% Encoder
# categories takes one list of levels for each column of X. Without it, an encoder
# puts the levels in alphabetical order.
if encoding == "Integer codes":
    encoder = OrdinalEncoder(categories=[order])
else:
    encoder = OneHotEncoder(categories=[order], sparse_output=False)  # store the 0s too

# %% Train and score
model = make_pipeline(encoder, LinearRegression())  # a pipeline encodes first, and then fits
model.fit(X, y)
print("Rows:", len(X))
print(f"Training R²: {model.score(X, y):.3f}")  # the score of a regression model is R²

# %% Chart
customers = X.assign(chest_cm=y, prediction=model.predict(X))  # X, with two more columns
base = alt.Chart(customers, width=300).encode(x=alt.X("size", sort=order))
chests = base.mark_circle(color="gray").encode(y=alt.Y("chest_cm").scale(zero=False))
predictions = base.mark_point(shape="diamond", size=200).encode(y="prediction")
chart = chests + predictions  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
