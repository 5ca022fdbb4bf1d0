"""A postcode and an age are both written in digits. Which encoding suits each one?"""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

# %% Settings
column = "Postcode"  # "Postcode" or "Age in years"
encoding = "One number"  # "One number" or "One-hot"
seed = 0  # another number makes up other rows

# %% Data
random = np.random.default_rng(seed)
if column == "Postcode":  # the target is a flat's rent: the usual rent there, plus noise
    usual_rent = {1020: 1150, 2340: 700, 3150: 1400, 4480: 850, 5610: 1300, 6790: 900}
    X = pd.DataFrame({column: random.choice(list(usual_rent), 160)})
    y = X[column].map(usual_rent) + random.normal(0, 90, len(X))
else:  # the target is a tree's height, which grows with its age
    X = pd.DataFrame({column: random.integers(10, 91, 160)})
    y = 6 + 0.3 * X[column] + random.normal(0, 2, len(X))
# The rows are in random order already, so we can hold out the second half.
X_train, y_train = X[:80], y[:80]
X_test, y_test = X[80:], y[80:]

# %% Model
if encoding == "One number":
    model = LinearRegression()
else:
    # With handle_unknown="ignore", a value that training never saw gets only 0s.
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    model = make_pipeline(encoder, LinearRegression())  # it encodes first, and then fits

# %% Train and score
model.fit(X_train, y_train)
# The score of a regression model is R².
print(f"Training R²: {model.score(X_train, y_train):.3f}")
print(f"Held-out R²: {model.score(X_test, y_test):.3f}")

# %% Chart
held_out = X_test.assign(target=y_test, prediction=model.predict(X_test))  # two more columns
targets = alt.Chart(held_out).mark_circle(color="gray").encode(x=column, y="target")
predictions = alt.Chart(held_out).mark_point(shape="diamond").encode(x=column, y="prediction")
chart = targets + predictions  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
