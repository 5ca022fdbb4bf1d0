"""Compare a logistic regression and a flexible model with the best possible scores."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from scipy.stats import norm
from sklearn import metrics
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier

# %% Settings
rival_name = "Random forest"  # "Random forest" or "Nearest neighbours"
cases_per_vote = 1  # with 1, the flexible model can memorise its training cases

# %% Data, Model: as in threshold.py

# %% A flexible model
if rival_name == "Nearest neighbours":
    rival = KNeighborsClassifier(cases_per_vote)
else:
    per_tree = min(samples, 2000)  # to save time, no tree learns from more cases than this
    rival = RandomForestClassifier(
        40, min_samples_leaf=cases_per_vote, max_samples=per_tree, random_state=0
    )
rival.fit(X, y_true)

# %% New cases
# 10,000 of each class. The list of three numbers is a seed that differs from the first one.
new_true = np.arange(20_000) < 10_000
noise = np.random.default_rng([sample_seed, 0, 1]).standard_normal(20_000)
new_x = np.where(new_true, positive_center + positive_spread * noise, negative_center + noise)

# %% Compare
new_scores = {}
for name, each in [("Logistic regression", model), (rival_name, rival)]:
    new_scores[name] = each.predict_proba(new_x.reshape(-1, 1))[:, 1]
    on_new = metrics.roc_auc_score(new_true, new_scores[name])
    on_training = metrics.roc_auc_score(y_true, each.predict_proba(X)[:, 1])
    print(f"{name}: {on_new:.3f} ({on_training:.3f} on its training data)")

# The best possible score compares the heights of the two true bell curves at each case.
# logpdf is the logarithm of that height. Only a simulation knows the true curves.
as_positive = norm(positive_center, positive_spread).logpdf(new_x)
as_negative = norm(negative_center, 1).logpdf(new_x)
new_scores["Best possible"] = as_positive - as_negative
print(f"Best possible: {metrics.roc_auc_score(new_true, new_scores['Best possible']):.3f}")

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair refuses more than 5,000 rows unless told
curves = []
for name, score in new_scores.items():
    fpr, recall, _ = metrics.roc_curve(new_true, score)
    curves.append(pd.DataFrame({"FPR": fpr, "Recall": recall, "Scores": name}))
lines = alt.Chart(pd.concat(curves[::-1])).mark_line()  # the best possible is drawn first
# Each curve has its own dashes, because one curve can lie exactly on another.
chart = lines.encode(x="FPR", y="Recall", color="Scores", strokeDash="Scores")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
