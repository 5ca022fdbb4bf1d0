"""You choose a model's hyperparameters. It learns its parameters."""

# %% Imports
from sklearn.linear_model import LogisticRegression

# %% Settings, Data, Split, Prepare: as in one_interface.py

# %% Estimator
# Write C=1 up to scikit-learn 1.9, and alpha=1.0 from 1.10.
estimator = LogisticRegression(
    C=1,  # a smaller C pulls the weights towards 0
)

# %% Model, Train and score: as in one_interface.py

# %% Look inside
# Despite its name, get_params gives the hyperparameters. Those that you left out have defaults.
print("Chosen:", estimator.get_params())
# What fit has learned has a name that ends in _. To see one, print estimator.classes_.
# The estimator saw scaled features, so its weights and cuts are not in the chart's units.
print("Learned:", [name for name in vars(estimator) if name.endswith("_")])

# %% Chart: as in one_interface.py
