"""Find the AUC by drawing pairs of one positive and one negative case."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics

# %% Settings
pairs = 100  # how many pairs to use, up to 10,000
pairs_seed = 0  # another seed draws other pairs

# %% Data, Model, Score: as in threshold.py

# %% Draw pairs
rng = np.random.default_rng(pairs_seed)
# Always draw 10,000 and keep the first ones, so that more pairs carry on from the same start.
positives = rng.choice(y_score[y_true], 10_000)[:pairs]
negatives = rng.choice(y_score[~y_true], 10_000)[:pairs]
# A pair gets 1 point if the positive has the higher score, and half a point for a tie.
points = (positives > negatives) + 0.5 * (positives == negatives)
auc = metrics.roc_auc_score(y_true, y_score)  # this is the share among all possible pairs
print(f"Share in the right order: {points.mean():.3f}")  # :.3f shows three decimals
print(f"ROC AUC: {auc:.3f}")

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair refuses more than 5,000 rows unless told
drawn = np.arange(1, pairs + 1)
so_far = pd.DataFrame({"Pairs drawn": drawn, "Share in the right order": points.cumsum() / drawn})
line = alt.Chart(so_far).mark_line().encode(x="Pairs drawn", y="Share in the right order")
chart = line + alt.Chart().mark_rule(strokeDash=[4, 4]).encode(y=alt.datum(auc))  # dashed: AUC
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
