# %% [markdown]
# # What is ML?
#
# This notebook belongs to the first lesson of First Fit. First you run the code behind the
# lesson's experiments. Then you write some code yourself, in five short tasks.

# %% [markdown]
# ## Examples
#
# Each example is one cell. Run it, then change a value under **Settings** and run it again.
#
# ### Learn from examples
#
# `fit` trains a model on examples. `predict` then uses the model on a new penguin. Try a flipper
# of 220 mm and a bill of 48 mm.

# %% Example: learning

# %% [markdown]
# ### Three kinds of task
#
# Classification, regression and clustering all use the same two calls, `fit` and `predict`.

# %% Example: three_tasks

# %% [markdown]
# ### Overfitting
#
# Try degree 1, and then degree 15. Compare the misses on the old points and on the new ones. Which
# of them show that degree 15 is a poor model?

# %% Example: overfitting

# %% [markdown]
# ### Test on hidden points
#
# When there are no new points, hide some of the old ones. Set `hidden_fold` to another number
# from 1 to 10, and compare the two errors.

# %% Example: cross_validation

# %% [markdown]
# ### k-means
#
# k-means finds groups without a target. Try `k = 2`, which underfits, and `k = 15`, which overfits.
# Then try the shape `"Moons"` with `k = 2`.

# %% Example: k_means

# %% [markdown]
# ## Your turn
#
# Each task has a cell for your code. Run it, and then run the check below it. If you are stuck,
# open the solution.
#
# First run the next two cells. They split the penguins into two tables: `train` for training, and
# `test`, which stays hidden from the model until we test it.

# %% Given
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, train_test_split

from ....examples.checker import check

measured = pd.read_csv("penguins.csv").dropna(subset="body_mass_g")
train, test = train_test_split(measured, test_size=0.25, random_state=0)
flipper_only = ["flipper_length_mm"]
bill_features = ["bill_length_mm", "bill_depth_mm"]
five_folds = KFold(n_splits=5, shuffle=True, random_state=0)
train.head()

# %% [markdown]
# ### Task 1: Change one line
#
# This code predicts the body mass of a penguin whose flipper is 190 mm long. Change it to predict
# the mass for a flipper of **220 mm**.

# %% Starter
mass_model = LinearRegression()
mass_model.fit(train[flipper_only], train["body_mass_g"])
visitor = pd.DataFrame([[190]], columns=flipper_only)
predicted_mass = mass_model.predict(visitor)[0]
print(predicted_mass)

# %% Solution
mass_model = LinearRegression()
mass_model.fit(train[flipper_only], train["body_mass_g"])
visitor = pd.DataFrame([[220]], columns=flipper_only)
predicted_mass = mass_model.predict(visitor)[0]
print(predicted_mass)

# %% Check
true_line = np.poly1d(np.polyfit(train["flipper_length_mm"], train["body_mass_g"], 1))
check(
    "predicted_mass",
    true_line(220),
    "The model predicts a heavier penguin for a longer flipper.",
    "Change only the flipper length in the line that makes `visitor`.",
    mistakes={"This is still the mass for 190 mm. Change 190, and run the cell.": true_line(190)},
)

# %% [markdown]
# ### Task 2: Test on hidden penguins
#
# This code measures the MSE on the training penguins. Replace `None` with code that measures the
# MSE on the penguins in `test`. The model must still learn from `train` only.

# %% Starter
mass_model = LinearRegression()
mass_model.fit(train[flipper_only], train["body_mass_g"])
training_mse = mean_squared_error(train["body_mass_g"], mass_model.predict(train[flipper_only]))
test_mse = None
print(training_mse, test_mse)

# %% Solution
mass_model = LinearRegression()
mass_model.fit(train[flipper_only], train["body_mass_g"])
test_mse = mean_squared_error(test["body_mass_g"], mass_model.predict(test[flipper_only]))
print(test_mse)

# %% Check
true_line = np.poly1d(np.polyfit(train["flipper_length_mm"], train["body_mass_g"], 1))
squares = (measured["body_mass_g"] - true_line(measured["flipper_length_mm"])) ** 2
check(
    "test_mse",
    squares[test.index].mean(),
    f"The MSE's square root is a typical error: about {squares[test.index].mean() ** 0.5:.0f} g.",
    "Train on `train` only. Then compare the masses in `test` with the predictions for `test`.",
    mistakes={"This is the training MSE. Use `test` in both places.": squares[train.index].mean()},
)

# %% [markdown]
# ### Task 3: Cross-validate
#
# Find the cross-validated MSE of the same kind of model, and call it `cross_validated_mse`. Use the
# penguins in `train`, and `cv=five_folds`. The example "Overfitting" shows how.

# %% Starter
from sklearn.model_selection import cross_val_score

mass_model = LinearRegression()
X, y = train[flipper_only], train["body_mass_g"]
# Get the error of each fold from cross_val_score. Then take their mean.
cross_validated_mse = None

# %% Solution
from sklearn.model_selection import cross_val_score

mass_model = LinearRegression()
X, y = train[flipper_only], train["body_mass_g"]
errors = -cross_val_score(mass_model, X, y, cv=five_folds, scoring="neg_mean_squared_error")
cross_validated_mse = errors.mean()
print(cross_validated_mse)

# %% Check
lengths, grams = train["flipper_length_mm"].to_numpy(), train["body_mass_g"].to_numpy()
fold_mses = [
    np.mean((grams[out] - np.polyval(np.polyfit(lengths[kept], grams[kept], 1), lengths[out])) ** 2)
    for kept, out in five_folds.split(train)
]
check(
    "cross_validated_mse",
    np.mean(fold_mses),
    "Each penguin in `train` was hidden once, and this is the mean error of the five folds.",
    'Use `cv=five_folds` and `scoring="neg_mean_squared_error"`, and take the mean.',
    mistakes={
        "An MSE can't be negative. scikit-learn reports minus the MSE.": -np.mean(fold_mses),
        "These are the errors of the five folds. Take their mean.": fold_mses,
    },
)

# %% [markdown]
# ### Task 4: Create and fit a model
#
# Create a k-means model with **three** clusters, and call it `bill_clusterer`. Fit it to
# `train[bill_features]`, which has the length and the depth of each bill. The example "k-means"
# shows how.

# %% Starter
from sklearn.cluster import KMeans

# Create bill_clusterer here, and then fit it.

# %% Solution
from sklearn.cluster import KMeans

bill_clusterer = KMeans(n_clusters=3, n_init=10, random_state=0)
bill_clusterer.fit(train[bill_features])
print(bill_clusterer.cluster_centers_)

# %% Check
check(
    "bill_clusterer",
    3,
    "It has three clusters.",
    "Create a `KMeans` model, and set its number of clusters.",
    of=lambda model: model.n_clusters,
    mistakes={"KMeans makes 8 clusters unless you set `n_clusters`.": 8},
)
check(
    "bill_clusterer",
    [*train[bill_features].mean(), len(train)],
    "It was fitted to the bills, with no target. Its centres are in `cluster_centers_`.",
    "Call its `fit` with the two bill columns of `train`.",
    of=lambda model: [*model.cluster_centers_[model.labels_].mean(axis=0), len(model.labels_)],
)

# %% [markdown]
# ### Task 5: Write it all yourself
#
# Can the bill alone tell the species?
#
# 1. Make a pipeline of `StandardScaler` and `LogisticRegression`, and call it `species_model`. The
#    example "Learn from examples" makes one.
# 2. Train it on `train`, to predict `"species"` from the columns in `bill_features`.
# 3. Find its `accuracy`: the share of the penguins in `test` whose species it predicts correctly.
#    A classifier's `score` method gives this. It takes the features and the target, as `fit` does.

# %% Starter
# Write your code here. Begin with the imports.

# %% Solution
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

species_model = make_pipeline(StandardScaler(), LogisticRegression())
species_model.fit(train[bill_features], train["species"])
accuracy = species_model.score(test[bill_features], test["species"])
print(accuracy)

# %% Check
check(
    "species_model",
    [*train[bill_features].mean(), len(train), True],
    "The pipeline learned the species from the bills in `train`.",
    "Put the scaler first in the pipeline. Fit it to the bills and the species in `train` only.",
    of=lambda model: [*model[0].mean_, model[0].n_samples_seen_, "Gentoo" in model.classes_],
)
check(
    "accuracy",
    lambda: np.mean(species_model.predict(test[bill_features]) == test["species"]),
    "You have trained a model, and tested it on penguins that it had never seen.",
    "Score `species_model` on the bills and the species in `test`. A share is between 0 and 1.",
)
