"""The names of the project's pictures, figures and buttons, by which a beat asks for them."""

ROWS, PUT_ASIDE, TEST_SEXES = "rows", "test rows put aside", "sexes of the test rows"
SIZES, SHARES = "sizes", "shares"
TABLES, ENCODED = "tables", "encoded table"
SCORES, AUCS, BY_FOLD = "scores", "aucs", "folds"
MATRIX, RESULT, IMPORTANCE = "matrix", "result", "importance"
RULES, SPECIES = "rules", "recall by species"
FILES, SCRIPT, OWN_TABLE, READING = "files", "script", "own-table", "reading"
OPEN, DOWNLOADS = "open", "downloads"

MEAN_MASS, SPREAD = "Mean training mass", "Standard deviation"
RATES = ("Out-of-fold recall", "Out-of-fold precision")
FEMALES = ("Females in training", "Females in the test")
