"""With labels that are categories, start with a linear classifier."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
few_rows = False  # True keeps only 30 penguins

# %% Data
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset="body_mass_g")
if few_rows:
    penguins = penguins.sample(30, random_state=0)
X = penguins[["bill_length_mm", "bill_depth_mm"]]
y = penguins["species"]

# %% Estimator
estimator = LogisticRegression()

# %% Train and score
# A quarter of the rows are held out, so that the score comes from penguins that are new.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
# A pipeline runs its steps in order: it scales the features, and then runs the estimator.
model = make_pipeline(StandardScaler(), estimator)
model.fit(X_train, y_train)
# A classifier's score is its accuracy: the share of its predictions that are right.
print(f"Held-out accuracy: {model.score(X_test, y_test):.1%}")

# %% Chart
penguins["predicted"] = model.predict(X)
across = alt.X("bill_length_mm").scale(zero=False)
up = alt.Y("bill_depth_mm").scale(zero=False)
dots = alt.Chart(penguins).mark_point()
# The colour shows the prediction, and the shape shows the true species.
chart = dots.encode(across, up, color="predicted", shape="species")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
