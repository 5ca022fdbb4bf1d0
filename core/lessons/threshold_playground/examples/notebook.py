# %% [markdown]
# # Threshold playground
#
# A classifier gives each case a score, and a threshold turns the scores into predictions. In this
# notebook from First Fit, you first run the code that chooses a threshold and tests it. Then you
# write some code yourself, in five short tasks.

# %% [markdown]
# ## Examples
#
# Each example is one cell. Run it, then change a value under **Settings** and run it again.
#
# ### Scores for real data
#
# The other examples all work on two arrays. `y_true` says which cases are positive, and `y_score`
# has their scores. This example makes both from real data. Try `"Digits"`, in which only about one
# case in ten is positive.

# %% Example: real_data

# %% [markdown]
# ### One threshold
#
# From here on, the cases are made up, so that you can change them. The parts **Data**, **Model**
# and **Score** do that in the same way each time, so you need to read them only once.
#
# Raise `threshold` to 0.9. Which figures change, and which two stay the same?

# %% Example: threshold

# %% [markdown]
# ### Choose by purpose
#
# Make a false negative 20 times as costly as a false positive. Does the best threshold go up or
# down?

# %% Example: choose_threshold

# %% [markdown]
# ### Will it hold?
#
# A threshold is chosen on some cases, and then measured on new ones. The numbers in brackets are a
# 95% interval. Set `samples` to 200, and watch the intervals grow.

# %% Example: will_it_hold

# %% [markdown]
# ### What AUC means
#
# Raise `pairs` to 10000. The share of pairs in the right order comes close to the AUC.

# %% Example: auc_pairs

# %% [markdown]
# ### Compare two models
#
# Set `positive_share` to 0.05. Which falls further, the ROC AUC or the average precision (AP)?

# %% Example: compare

# %% [markdown]
# ### A better algorithm?
#
# Each printed number is a ROC AUC. The random forest looks perfect on its training data, but on new
# cases it loses. Set both centers to 0 and `positive_spread` to 2. Which model wins now?

# %% Example: better_algorithm

# %% [markdown]
# ### Are the scores probabilities?
#
# Set `power` to 3. The Brier score gets worse, but the ROC AUC stays the same. Why?

# %% Example: calibration

# %% [markdown]
# ## Your turn
#
# Each task has a cell for your code. Run it, and then run the check below it. If you are stuck,
# open the solution.
#
# First run the next two cells. They prepare three sets of data:
#
# - `is_fraud` says whether each of 1,000 made-up payments is a fraud. 50 of them are.
#   `fraud_score` has a model's score for each payment.
# - `later_is_fraud` and `later_score` are the same for 1,000 later payments.
# - `tumours` has two measurements of 569 real tumours, and `is_malignant` says which are cancer.

# %% Given
import numpy as np
from sklearn import metrics
from sklearn.datasets import load_breast_cancer

from ....examples.checker import check

is_fraud = np.arange(1000) < 50
later_is_fraud = np.arange(1000) < 50
# A fraud tends to get a high score, and an honest payment tends to get a low one.
chance = np.random.RandomState(0)
fraud_score = np.concatenate([chance.beta(3, 3, 50), chance.beta(1, 6, 950)])
later_score = np.concatenate([chance.beta(3, 3, 50), chance.beta(1, 6, 950)])

tumours = load_breast_cancer().data[:, [1, 4]]  # only the texture and the smoothness
is_malignant = load_breast_cancer().target == 0

# %% [markdown]
# ### Task 1: Change one line
#
# This code gives the ROC AUC, which looks very good. But frauds are rare, so even a low false
# positive rate means many false alarms. Change the function, so that `fraud_area` holds the
# **average precision**.

# %% Starter
fraud_area = metrics.roc_auc_score(is_fraud, fraud_score)
print(fraud_area)

# %% Solution
fraud_area = metrics.average_precision_score(is_fraud, fraud_score)
print(fraud_area)

# %% Check
precisions = [is_fraud[fraud_score >= each].mean() for each in fraud_score[is_fraud]]
check(
    "fraud_area",
    np.mean(precisions),
    "It is much lower than the ROC AUC, because the false alarms pull the precision down.",
    "Give `metrics.average_precision_score` the classes and the scores, not predictions.",
    mistakes={
        "This is still the ROC AUC. Use `metrics.average_precision_score`.": (
            (fraud_score[is_fraud, None] > fraud_score[~is_fraud]).mean()
        )
    },
)

# %% [markdown]
# ### Task 2: Count the cost
#
# A false alarm costs the bank 1 coin, and a missed fraud costs 10 coins. What do all the mistakes
# cost at a threshold of 0.5? Call the answer `total_cost`.

# %% Starter
tn, fp, fn, tp = metrics.confusion_matrix(is_fraud, fraud_score >= 0.5).ravel()
total_cost = None
print(total_cost)

# %% Solution
tn, fp, fn, tp = metrics.confusion_matrix(is_fraud, fraud_score >= 0.5).ravel()
total_cost = 1 * fp + 10 * fn
print(total_cost)

# %% Check
alarms, misses = (fraud_score[~is_fraud] >= 0.5).sum(), (fraud_score[is_fraud] < 0.5).sum()
check(
    "total_cost",
    alarms + 10 * misses,
    f"The {alarms} false alarms cost {alarms}, and the {misses} missed frauds cost {10 * misses}.",
    "Multiply the number of each kind of mistake by its cost, and add the two results.",
    mistakes={"The costs are swapped. A missed fraud is a false negative.": 10 * alarms + misses},
)

# %% [markdown]
# ### Task 3: Find the cheapest threshold
#
# The costs are still 1 for a false alarm and 10 for a missed fraud. Write a loop that works out the
# total cost at each threshold in `candidates`. Call the threshold with the lowest cost `cheapest`.

# %% Starter
candidates = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
cheapest = None
print(cheapest)

# %% Solution
candidates = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
costs = []
for candidate in candidates:
    tn, fp, fn, tp = metrics.confusion_matrix(is_fraud, fraud_score >= candidate).ravel()
    costs.append(1 * fp + 10 * fn)
cheapest = candidates[np.argmin(costs)]  # argmin gives the place of the lowest value
print(cheapest)

# %% Check
tenths = np.arange(1, 10) / 10
alarms = (fraud_score[~is_fraud, None] >= tenths).sum(axis=0)
misses = (fraud_score[is_fraud, None] < tenths).sum(axis=0)
check(
    "cheapest",
    tenths[np.argmin(alarms + 10 * misses)],
    "A missed fraud costs more than a false alarm, so here it pays to go below 0.5.",
    "Put the code of task 2 in a loop, and print each threshold with its cost.",
    mistakes={
        "This is the lowest cost. Give the threshold that has it.": min(alarms + 10 * misses),
        "This threshold has the highest cost.": tenths[np.argmax(alarms + 10 * misses)],
    },
)

# %% [markdown]
# ### Task 4: Report on new cases
#
# Another bank looked at `fraud_score`, and chose the threshold 0.35. What **recall** can it expect
# on other payments like these? Measure it on the payments that played no part in the choice, and
# call it `honest_recall`.

# %% Starter
honest_recall = None
print(honest_recall)

# %% Solution
honest_recall = metrics.recall_score(later_is_fraud, later_score >= 0.35)
print(honest_recall)

# %% Check
check(
    "honest_recall",
    (later_score[later_is_fraud] >= 0.35).mean(),
    "The later payments had no say in the threshold, so they are a fair test of it.",
    "Turn `later_score` into predictions. Give `recall_score` the true classes first.",
    mistakes={
        "These are the payments on which the threshold was chosen. Use the later ones.": (
            (fraud_score[is_fraud] >= 0.35).mean()
        )
    },
)

# %% [markdown]
# ### Task 5: Write it all yourself
#
# How well do two measurements tell malignant tumours from benign ones? The first example, "Scores
# for real data", shows all the tools that you need.
#
# 1. Make a pipeline of a `StandardScaler` and a `LogisticRegression`.
# 2. Use `cross_val_predict` with `cv=5` to score each row of `tumours` with a model that was
#    trained without it. Call the probabilities of being malignant `tumour_score`.
# 3. Call the ROC AUC of these scores `tumour_auc`.

# %% Starter
# Write your code here. Begin with the imports.

# %% Solution
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

pipeline = make_pipeline(StandardScaler(), LogisticRegression())
both_columns = cross_val_predict(pipeline, tumours, is_malignant, cv=5, method="predict_proba")
tumour_score = both_columns[:, 1]
tumour_auc = metrics.roc_auc_score(is_malignant, tumour_score)
print(tumour_auc)

# %% Check
from sklearn import linear_model, model_selection, preprocessing

expected = np.zeros(len(tumours))
for train, test in model_selection.StratifiedKFold(5).split(tumours, is_malignant):
    scaled = preprocessing.StandardScaler().fit(tumours[train]).transform(tumours)
    fitted = linear_model.LogisticRegression().fit(scaled[train], is_malignant[train])
    expected[test] = fitted.predict_proba(scaled[test])[:, 1]
check(
    "tumour_score",
    expected,
    "Each tumour was scored by a model that had never seen it.",
    'Put the scaler first, use `cv=5` and `method="predict_proba"`, and keep column 1.',
    mistakes={
        "These are the probabilities of being benign. Keep column 1.": 1 - expected,
        'These are predictions, not scores. Use `method="predict_proba"`.': expected >= 0.5,
    },
)
check(
    "tumour_auc",
    (expected[is_malignant, None] > expected[~is_malignant]).mean(),
    "This is the share of pairs in which the malignant tumour scores higher than the benign one.",
    "Give `metrics.roc_auc_score` first `is_malignant`, and then `tumour_score`.",
    mistakes={
        "This is the AUC of yes-or-no predictions. It needs the scores, which have an order.": (
            metrics.roc_auc_score(is_malignant, expected >= 0.5)
        )
    },
)
