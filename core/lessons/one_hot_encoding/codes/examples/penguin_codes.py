"""Predict a penguin's body mass from its species, as integer codes or one-hot encoded."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder

# %% Settings
encoding = "Integer codes"  # "Integer codes" or "One-hot"
order = ["Adelie", "Chinstrap", "Gentoo"]  # the codes 0, 1 and 2 follow this order

# %% Data
# Two penguins were not weighed. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset="body_mass_g")
X = penguins[["species"]]  # two pairs of brackets make a table, which fit needs
y = penguins["body_mass_g"]

# %% Encoder
# categories takes one list of levels for each column of X.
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
penguins["prediction"] = model.predict(X)
base = alt.Chart(penguins, width=300).encode(x=alt.X("species", sort=order))
masses = base.mark_circle(color="gray", opacity=0.3).encode(y="body_mass_g")
predictions = base.mark_point(shape="diamond", size=200).encode(y="prediction")
chart = masses + predictions  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
