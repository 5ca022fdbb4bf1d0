"""What changes in a project when the target is a quantity: here, the body mass."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor

# %% Settings
test_share = 0.3  # the share of the rows that is kept for the test
seed = 0  # another number chooses other test rows

# %% Data
penguins = pd.read_csv("penguins.csv").dropna()
X, y = penguins[["flipper_length_mm"]], penguins["body_mass_g"]

# %% Split
# We split first, so that the test rows cannot help with any choice.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=test_share, random_state=seed)
folds = KFold(5, shuffle=True, random_state=0)

# %% Classes in the test
strata = [np.arange(len(y_test))]  # a quantity has none, so the test rows are all together

# %% Models
estimators = {
    "Baseline": DummyRegressor(strategy="median"),
    "Ridge regression": Ridge(),
    "Nearest neighbours": KNeighborsRegressor(n_neighbors=10, algorithm="brute"),
    "Random forest": RandomForestRegressor(
        random_state=0, n_estimators=30, min_samples_leaf=3, max_features=0.33
    ),
}

# %% Metric
# The MAE is the average size of the errors, in the target's own units.
metric_name, metric = "MAE", metrics.mean_absolute_error
scorer = metrics.make_scorer(metric, greater_is_better=False)

# %% Compare
for name, each in estimators.items():
    errors = -cross_val_score(each, X_train, y_train, cv=folds, scoring=scorer)
    print(f"{name}, mean {metric_name}: {errors.mean():.0f}")
model = estimators["Ridge regression"].fit(X_train, y_train)

# %% Report
# Every choice is made. Now we use the test rows, once.
predicted = model.predict(X_test)
results = pd.DataFrame({"Predicted": predicted, "Actual": y_test, "Residual": y_test - predicted})

# %% Chart
marks = alt.Chart(results).mark_point().encode(alt.X("Predicted").scale(zero=False))
chart = marks.encode(alt.Y("Actual").scale(zero=False)) | marks.encode(y="Residual")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
