"""The topic of what the AUC means."""
