"""Add columns of noise to the wines, and keep only the columns with the highest F-scores."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_wine
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
noise_columns = 20
select = False  # False gives the model every column
columns_to_keep = 10  # used only if select is True
seed = 0  # another number makes up other noise

# %% Data
wines, y = load_wine(return_X_y=True)  # 13 measurements of each wine, and its grape
random = np.random.default_rng(seed)
noise = [random.normal(size=len(y)) for _ in range(noise_columns)]
X = np.column_stack([wines, *noise])  # the real columns first, and then each noise column

# %% Selector
# min makes sure that we never ask for more columns than X has.
k = min(columns_to_keep, X.shape[1]) if select else "all"
selector = SelectKBest(f_classif, k=k)  # f_classif gives each column its F-score

# %% Classifier
classifier = KNeighborsClassifier(n_neighbors=5)

# %% Train and score
# The selector looks at the target, so it must be inside the pipeline. There it sees only
# the training rows of each fold.
model = make_pipeline(StandardScaler(), selector, classifier)
# Stratified folds all get about the same mix of classes. random_state fixes the shuffle.
folds = StratifiedKFold(5, shuffle=True, random_state=0)
accuracies = cross_val_score(model, X, y, cv=folds)  # one for each fold
print(f"Cross-validated accuracy: {accuracies.mean():.1%}")

# %% Chart
# Every fold makes its own selection. We draw the selection of the first fold.
training, held_out = next(folds.split(X, y))
selector.fit(X[training], y[training])
columns = pd.DataFrame({"F-score": selector.scores_, "kept": selector.get_support()})
dots = alt.Chart(columns.reset_index()).mark_point()  # reset_index numbers the columns
across = alt.X("index", title="Column (0 to 12 are real, and the rest are noise)")
chart = dots.encode(x=across, y="F-score", color="kept", shape="kept")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
