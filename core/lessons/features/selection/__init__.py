"""The topic of feature selection and leakage."""
