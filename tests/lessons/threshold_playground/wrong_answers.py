"""For tests/core/test_notebooks.py: (task, right code, a slip in its place, words of the reply)."""

SLIPS = [
    (1, "average_precision_score", "roc_auc_score", "still the ROC AUC"),
    (1, "fraud_score)", "fraud_score >= 0.5)", "not predictions"),
    (2, "1 * fp + 10 * fn", "10 * fp + 1 * fn", "The costs are swapped"),
    (3, "candidates[np.argmin(costs)]", "min(costs)", "This is the lowest cost"),
    (3, "argmin", "argmax", "has the highest cost"),
    (4, "later_is_fraud, later_score", "is_fraud, fraud_score", "Use the later ones"),
    (4, "recall_score", "precision_score", "Give `recall_score`"),
    (5, "[:, 1]", "[:, 0]", "probabilities of being benign"),
    (5, "(StandardScaler(), ", "(", "Put the scaler first"),
    (5, "is_malignant, tumour_score", "is_malignant, tumour_score >= 0.5", "yes-or-no predictions"),
    (5, "both_columns[:, 1]", "both_columns[:, 1].round()", "predictions, not scores"),
]
