"""The topic of parameters and hyperparameters."""
