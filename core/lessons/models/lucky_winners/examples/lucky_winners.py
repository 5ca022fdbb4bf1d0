"""Repeat a small search many times, to see that the winner's validation score is optimistic."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import make_moons
from sklearn.neighbors import KNeighborsClassifier

# %% Settings
candidates = 20  # how many models each search compares, from 1 to 30
validation_rows = 40  # at most 200
searches = 100  # this many can take several seconds
seed = 0  # another number gives other random points

# %% Search again and again
random = np.random.RandomState(seed)
validation_scores, test_scores = [], []
for _ in range(searches):
    # The points come in a random order, so we can split them by their row numbers.
    X, y = make_moons(460, noise=0.4, random_state=random)
    X_train, y_train = X[:60], y[:60]
    X_validation, y_validation = X[60 : 60 + validation_rows], y[60 : 60 + validation_rows]
    X_test, y_test = X[260:], y[260:]

    best_score = -1.0  # the first candidate will beat this
    for k in range(1, 2 * candidates, 2):  # 1, 3, 5 and so on: an odd vote can't be tied
        model = KNeighborsClassifier(n_neighbors=k)
        model.fit(X_train, y_train)
        score = model.score(X_validation, y_validation)
        if score > best_score:
            winner, best_score = model, score
    validation_scores.append(best_score)
    test_scores.append(winner.score(X_test, y_test))  # only the winner sees the test rows

# %% Compare
gaps = np.array(validation_scores) - np.array(test_scores)
print(f"Average validation accuracy: {np.mean(validation_scores):.1%}")
print(f"Average test accuracy: {np.mean(test_scores):.1%}")
print("Validation was higher:", (gaps > 0).sum())

# %% Chart
across = alt.X("gap").bin(step=0.025).title("Validation accuracy minus test accuracy")
bars = alt.Chart(pd.DataFrame({"gap": gaps})).mark_bar()
chart = bars.encode(across, alt.Y("count()").title("Searches"))
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
