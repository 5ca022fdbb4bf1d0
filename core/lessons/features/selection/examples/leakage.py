"""Select columns of pure noise in the right way and in the wrong way, and compare the scores."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

# %% Settings
columns = 1000  # at least 20, because we select 20 of them
rows = 50
seed = 0  # another number makes up other tables

# %% Model
selector = SelectKBest(f_classif, k=20)  # it keeps the 20 columns with the highest F-scores
classifier = KNeighborsClassifier(n_neighbors=5)
pipeline = make_pipeline(selector, classifier)
# Stratified folds all get about the same mix of classes. random_state fixes the shuffle.
folds = StratifiedKFold(5, shuffle=True, random_state=0)

# %% Train and score
random = np.random.default_rng(seed)
y = np.arange(rows) % 2  # the classes are 0, 1, 0, 1 and so on, so guessing gets about 50%
results = []
for _ in range(15):  # one small table can be lucky, so we try 15
    X = random.normal(size=(rows, columns))  # random numbers, which say nothing about y

    # Right: each fold selects from its own training rows.
    inside = cross_val_score(pipeline, X, y, cv=folds).mean()

    # Wrong: the selector sees every label, and only then are some rows held out.
    X_selected = selector.fit_transform(X, y)
    before = cross_val_score(classifier, X_selected, y, cv=folds).mean()

    # Which score should we believe? Try the finished model on rows that nothing has seen.
    X_new = random.normal(size=(rows, columns))
    new = pipeline.fit(X, y).score(X_new, y)

    results.append({"Inside the pipeline": inside, "Before splitting": before, "On new rows": new})

accuracies = pd.DataFrame(results)  # a row for each of the 15 tables
for method in accuracies.columns:
    print(f"{method}: {accuracies[method].mean():.1%}")

# %% Chart
# Altair needs a row for each dot that it draws. melt makes one from each cell.
dots = alt.Chart(accuracies.melt(var_name="method", value_name="accuracy")).mark_circle(size=60)
across = alt.X("accuracy").scale(domain=[0, 1]).axis(format="%")
chart = dots.encode(x=across, y=alt.Y("method", sort=None)).properties(height=120)
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
