"""Train a small neural network, measure its loss, and count its parameters."""

# %% Imports
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

# %% Settings
hidden_layers = [4]  # the neurons in each hidden layer: [4, 4] makes two layers
activation = "tanh"  # "tanh", "relu", or "identity" for none
# Lower this to see an earlier snapshot. scikit-learn then warns that training has not converged.
most_steps = 1000
shape = "Rings"  # "Moons", "Rings", "Blobs" or "Spirals"

# %% Data, Split, Prepare: as in one_interface.py

# %% Estimator
# MLP is short for "multi-layer perceptron", an old name for this kind of network.
estimator = MLPClassifier(
    hidden_layer_sizes=hidden_layers,
    activation=activation,
    max_iter=most_steps,
    alpha=0.1,  # a larger alpha keeps the weights smaller, and the boundary smoother
    solver="lbfgs",  # a way of training that is fast on small tables
    random_state=0,  # the weights start at random, and this makes every run the same
)

# %% Model, Train and score: as in one_interface.py

# %% Measure the loss
# predict_proba gives a probability for each class. The log loss is large when the true class
# gets a low probability.
print(f"Training loss: {log_loss(y_train, model.predict_proba(X_train)):.3f}")
print(f"Held-out loss: {log_loss(y_test, model.predict_proba(X_test)):.3f}")
print("Training steps:", estimator.n_iter_)

# %% Count the parameters
# coefs_ has one array of weights for each layer, and intercepts_ has one array of biases.
weights = sum(layer.size for layer in estimator.coefs_)
biases = sum(layer.size for layer in estimator.intercepts_)
print("Parameters:", weights + biases)

# %% Chart: as in one_interface.py
