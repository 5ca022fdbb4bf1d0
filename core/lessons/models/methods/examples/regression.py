"""With labels that are quantities, start with a linear regressor."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.linear_model import Ridge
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
X = penguins[["flipper_length_mm"]]  # two brackets, because fit needs a table
y = penguins["body_mass_g"]

# %% Estimator
estimator = Ridge()

# %% Train and score
# A quarter of the rows are held out, so that the score comes from penguins that are new.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
# A pipeline runs its steps in order: it scales the features, and then runs the estimator.
model = make_pipeline(StandardScaler(), estimator)
model.fit(X_train, y_train)
# A regressor's score is R². It is 1 if perfect, 0 if as good as the average, and below 0 if worse.
print(f"Held-out R²: {model.score(X_test, y_test):.3f}")

# %% Chart
penguins["predicted"] = model.predict(X)
base = alt.Chart(penguins).encode(alt.X("flipper_length_mm").scale(zero=False))
dots = base.mark_point().encode(alt.Y("body_mass_g", title="Body mass (g)").scale(zero=False))
line = base.mark_line(color="purple").encode(y="predicted")
chart = dots + line  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
