"""Cross-validate every pair of values for two hyperparameters, and test only the winner."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.svm import SVC

# %% Settings
folds = 5  # cross-validation cuts the training rows into this many parts

# %% Data, Split, Prepare: as in one_interface.py

# %% Estimator
estimator = SVC()

# %% Model
# Pipeline is like make_pipeline, but you name the steps. The grid needs those names.
model = Pipeline([("prepare", prepare), ("estimator", estimator)])

# %% Grid
# Two underscores lead from a part of the model to something inside that part.
grid = {
    "estimator__C": [0.01, 0.1, 1, 10, 100],
    "estimator__gamma": [0.01, 0.1, 1, 10, 100],
}

# %% Search
search = GridSearchCV(model, grid, cv=folds)
# The test rows stay out of the search. At its end, the winner is trained on all of X_train.
search.fit(X_train, y_train)
print("Winner:", search.best_params_)

# %% Score
# The validation score chose the winner, so it tends to be too high. Report the test score.
print(f"Validation accuracy: {search.best_score_:.1%}")
print(f"Test accuracy: {search.score(X_test, y_test):.1%}")

# %% Chart
results = pd.DataFrame(search.cv_results_["params"])  # a row for each pair of values
# Despite its name, mean_test_score is the mean over the validation folds.
results["Validation score"] = search.cv_results_["mean_test_score"]
down, across = grid.keys()
cells = alt.Chart(results, width=250, height=250).mark_rect()
# :O gives each value its own row or column, in order.
chart = cells.encode(x=f"{across}:O", y=f"{down}:O", color="Validation score")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
