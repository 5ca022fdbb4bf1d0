"""For tests/core/test_notebooks.py: (task, right code, a slip in its place, words of the reply)."""

SLIPS = [
    (1, ">= 0.3", ">= 0.4", "the day with the score 0.3"),
    (1, ">= 0.3", ">= 0.2", "a higher threshold would also"),
    (2, ">=", ">", "Use `>=`"),
    (2, "precision_score", "recall_score", "This is the recall"),
    (3, "rain_score)", "rain_score >= 0.5)", "comes from predictions"),
    (3, "rain_score)", "rain_score >= 0.3)", "It needs no threshold"),
    (4, "recall_score", "precision_score", "These are the precisions"),
    (5, "[:, 1]", "[:, 0]", "scores for being benign"),
    (5, "predict_proba(texture_test)[:, 1]", "predict(texture_test)", "These are predictions"),
    (5, "test, texture_score)", "test, texture_score > 0.5)", "comes from predictions"),
    (5, "fit(texture_train, cancer_train)", "fit(texture, cancer)", "training tumours only"),
]
