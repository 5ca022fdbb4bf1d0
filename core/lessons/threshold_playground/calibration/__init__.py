"""The topic of whether scores are probabilities."""
