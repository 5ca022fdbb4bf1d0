# %% [markdown]
# # Scores and thresholds
#
# A model gives each case a score, and a threshold turns the scores into predictions. In this
# notebook from First Fit, you first run the code behind the lesson's 20 tumours. Then you write
# some code yourself, in five short tasks.

# %% [markdown]
# ## Examples
#
# Each example is one cell. Run it, then change a value under **Settings** and run it again.
#
# ### Scores
#
# `fit` learns the S-curve, and `predict_proba` reads scores from it. Change `new_radius` until the
# new tumour's score is close to 0.5.

# %% Example: scores

# %% [markdown]
# ### A threshold
#
# The line in the chart is the threshold. Lower it until there is no false negative. How many false
# positives does that cost? Then try 0.85 and 0.2. Which one gives the better precision, and which
# one the better recall?

# %% Example: threshold

# %% [markdown]
# ### The ROC curve
#
# One benign tumour has the high score 0.83. Change that score to 0.01. How many boxes does the
# area gain?

# %% Example: roc_curve

# %% [markdown]
# ### The precision-recall curve
#
# The same benign tumour causes the first dip in this curve. Change its score from 0.83 to 0.99, so
# that it comes first. What happens to the average precision?

# %% Example: precision_recall_curve

# %% [markdown]
# ### A thousand cases
#
# Set `cases` to 1000, and then change `threshold`. The recall changes with the threshold, but the
# ROC AUC and the average precision don't.

# %% Example: many_cases

# %% [markdown]
# ## Your turn
#
# Each task has a cell for your code. Run it, and then run the check below it. If you are stuck,
# open the solution.
#
# First run the next two cells. They prepare two sets of data:
#
# - `rained` says whether it rained on each of 10 days. Rain is the positive class. `rain_score` has
#   the score that a weather model gave to each day.
# - `texture_train` and `texture_test` have another feature of real tumours, their texture.
#   `cancer_train` and `cancer_test` say which of those tumours are malignant.

# %% Given
import numpy as np
from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split

from ....examples.checker import check

rain_score = np.array([0.05, 0.1, 0.2, 0.3, 0.4, 0.55, 0.6, 0.7, 0.8, 0.9])
rained = np.array([False, False, False, True, False, False, True, False, True, True])

texture = load_breast_cancer().data[:, [1]]  # a table with one column
cancer = load_breast_cancer().target == 0
texture_train, texture_test, cancer_train, cancer_test = train_test_split(
    texture, cancer, stratify=cancer, random_state=0
)

# %% [markdown]
# ### Task 1: Change one line
#
# You take an umbrella whenever rain is predicted. With a threshold of 0.5, you get wet on one day.
# Change the threshold so that you never get wet, but carry the umbrella on as few days as possible.

# %% Starter
umbrella = rain_score >= 0.5
print("Scores of the rainy days:", rain_score[rained])
print("Days with an umbrella:", umbrella.sum())

# %% Solution
umbrella = rain_score >= 0.3
print("Scores of the rainy days:", rain_score[rained])
print("Days with an umbrella:", umbrella.sum())

# %% Check
lowest = rain_score[rained].min()
check(
    "umbrella",
    rain_score >= lowest,
    "The recall is now 1. The price is 3 false positives: dry days with an umbrella.",
    "Use the lowest score of a rainy day as the threshold.",
    mistakes={
        "You still get wet on one day. Lower the threshold.": rain_score >= 0.5,
        "You still get wet on the day with the score 0.3. It must count as positive too.": (
            rain_score > lowest
        ),
        "You stay dry, but a higher threshold would also keep you dry.": rain_score >= 0.2,
    },
)

# %% [markdown]
# ### Task 2: Measure a threshold
#
# Predict rain on the days with a score of **at least 0.7**. Find the precision of these
# predictions, and call it `rain_precision`.

# %% Starter
rain_precision = None
print(rain_precision)

# %% Solution
rain_predicted = rain_score >= 0.7
rain_precision = metrics.precision_score(rained, rain_predicted)
print(rain_precision)

# %% Check
check(
    "rain_precision",
    rained[rain_score >= 0.7].mean(),
    "Rain was predicted on 3 days, and it rained on 2 of them.",
    "Compare `rain_score` with 0.7. Give `metrics.precision_score` `rained`, then the result.",
    mistakes={
        "This is the recall. Use `precision_score`, and give it `rained` first.": (
            (rain_score[rained] >= 0.7).mean()
        ),
        "A score of exactly 0.7 counts as positive too. Use `>=`.": rained[rain_score > 0.7].mean(),
    },
)

# %% [markdown]
# ### Task 3: Measure every threshold at once
#
# Find the area under the weather model's ROC curve, and call it `rain_auc`.

# %% Starter
rain_auc = None
print(rain_auc)

# %% Solution
rain_auc = metrics.roc_auc_score(rained, rain_score)
print(rain_auc)

# %% Check
under_the_curve = rain_score[rained, None] > rain_score[~rained]
check(
    "rain_auc",
    under_the_curve.mean(),
    f"The grid has 4 rows and 6 columns, and {under_the_curve.sum()} boxes are under the curve.",
    "Give `metrics.roc_auc_score` first `rained`, and then the scores. It needs no threshold.",
    mistakes={
        "This AUC comes from predictions, so it knows only one threshold. Give it the scores.": (
            metrics.roc_auc_score(rained, rain_score >= 0.5)
        )
    },
)

# %% [markdown]
# ### Task 4: Finish a loop
#
# Find the recall at each of the thresholds 0.25, 0.5 and 0.75. Put the three results in the list
# `recalls`, in that order.

# %% Starter
recalls = []
for each_threshold in [0.25, 0.5, 0.75]:
    recalls.append(each_threshold)  # Append the recall at this threshold instead.
print(recalls)

# %% Solution
recalls = []
for each_threshold in [0.25, 0.5, 0.75]:
    recalls.append(metrics.recall_score(rained, rain_score >= each_threshold))
print(recalls)

# %% Check
check(
    "recalls",
    [(rain_score[rained] >= each).mean() for each in (0.25, 0.5, 0.75)],
    "When the threshold goes up, the recall can fall or stay the same, but it never rises.",
    "In the loop, make predictions with `each_threshold`, and append their recall.",
    mistakes={
        "These are the precisions. Use `recall_score`, and give it `rained` first.": [
            rained[rain_score >= each].mean() for each in (0.25, 0.5, 0.75)
        ]
    },
)

# %% [markdown]
# ### Task 5: Write it all yourself
#
# Can a tumour's texture tell whether it is malignant? The first example, "Scores", shows how to
# train a model and get its scores.
#
# 1. Create a `LogisticRegression`, and train it on `texture_train` and `cancer_train`.
# 2. Score the tumours in `texture_test`. Call their scores `texture_score`.
# 3. Compare the scores with `cancer_test`, and call the ROC AUC `texture_auc`.

# %% Starter
# Write your code here. Begin with the import.

# %% Solution
from sklearn.linear_model import LogisticRegression

texture_model = LogisticRegression()
texture_model.fit(texture_train, cancer_train)
texture_score = texture_model.predict_proba(texture_test)[:, 1]
texture_auc = metrics.roc_auc_score(cancer_test, texture_score)
print(texture_auc)

# %% Check
from sklearn import linear_model

fitted = linear_model.LogisticRegression().fit(texture_train, cancer_train)
on_the_curve = 1 / (1 + np.exp(-fitted.decision_function(texture_test)))
check(
    "texture_score",
    on_the_curve,
    "Each test tumour has a score from a model that never saw it.",
    "Train on the training tumours only. Then keep column 1 of `predict_proba(texture_test)`.",
    mistakes={
        "These are the scores for being benign. Keep column 1.": 1 - on_the_curve,
        "These are predictions. For scores, use `predict_proba`.": on_the_curve > 0.5,
    },
)
check(
    "texture_auc",
    (on_the_curve[cancer_test, None] > on_the_curve[~cancer_test]).mean(),
    "The texture does better than random scores, which would give about 0.5.",
    "Give `metrics.roc_auc_score` first `cancer_test`, and then the right `texture_score`.",
    mistakes={
        "This AUC comes from predictions, so it knows only one threshold. Give it the scores.": (
            metrics.roc_auc_score(cancer_test, on_the_curve > 0.5)
        )
    },
)
