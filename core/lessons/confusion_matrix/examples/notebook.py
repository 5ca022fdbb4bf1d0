# %% [markdown]
# # Confusion matrix
#
# A confusion matrix counts a classifier's right and wrong predictions, class by class. In this
# notebook from First Fit, you first run the code behind the lesson's experiments. Then you write
# some code yourself, in five short tasks.

# %% [markdown]
# ## Examples
#
# Each example is one cell. Run it, then change a value under **Settings** and run it again.
#
# ### Accuracy
#
# Accuracy is the share of the predictions that are right. Raise a count on the diagonal, and then
# one that is off the diagonal.

# %% Example: accuracy

# %% [markdown]
# ### Four outcomes, precision, recall and the other metrics
#
# One class is positive, and all the others are negative. Each metric is worked out twice, so you
# can see what scikit-learn's functions do. Try each class as `positive_class`. Which one has the
# highest precision?

# %% Example: metrics_both_ways

# %% [markdown]
# ### A rare disease
#
# Try a test that finds all 3 ill people, misses nobody, and raises 10 false alarms. Compare its
# accuracy with that of the baseline, which calls everybody healthy.

# %% Example: rare_disease

# %% [markdown]
# ### Three averages
#
# With more than two classes, `average` tells scikit-learn how to combine the scores of all the
# classes into one number. Try the metric `"Recall"`.

# %% Example: averages

# %% [markdown]
# ### Real predictions
#
# A model reads handwritten digits. Make 8 the positive class. Why is its precision so low? Look at
# the chart's column for the predicted 8: which other digits does the model take for an 8?

# %% Example: real_predictions

# %% [markdown]
# ### Which error hurts?
#
# Choose the job `"Fatal disease"`. Then raise `extra_weight` until the recall is above 0.9.

# %% Example: which_error_hurts

# %% [markdown]
# ## Your turn
#
# Each task has a cell for your code. Run it, and then run the check below it. If you are stuck,
# open the solution.
#
# First run the next two cells. They prepare three sets of data:
#
# - `is_spam` says whether each of 13 emails is spam (1) or not (0). `flagged` has the predictions
#   of a spam filter.
# - `animals` has the actual classes of 10 photos, and `guesses` has a model's predictions.
# - `wine_train` and `wine_test` have the measurements of some wines. `grape_train` and `grape_test`
#   say from which of three kinds of grape each wine was made.

# %% Given
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split

from ....examples.checker import check

is_spam = np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0])
flagged = np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0])

animals = ["cat", "cat", "cat", "cat", "cat", "cat", "dog", "dog", "dog", "fox"]
guesses = ["cat", "cat", "cat", "cat", "cat", "dog", "dog", "dog", "fox", "dog"]

wines, grapes = load_wine(return_X_y=True)
wines = wines[:, :2]  # only the alcohol and the malic acid, so that a model makes some mistakes
wine_train, wine_test, grape_train, grape_test = train_test_split(
    wines, grapes, test_size=0.5, stratify=grapes, random_state=0
)

# %% [markdown]
# ### Task 1: Change one line
#
# What share of the spam does the filter catch? This code gives the accuracy, which answers another
# question. Change the function, so that `share_caught` holds the right metric.

# %% Starter
share_caught = metrics.accuracy_score(is_spam, flagged)
print(share_caught)

# %% Solution
share_caught = metrics.recall_score(is_spam, flagged)
print(share_caught)

# %% Check
check(
    "share_caught",
    flagged[is_spam == 1].mean(),
    "This is the recall: the filter catches 3 of the 5 spam emails.",
    "Which metric divides the true positives by all the actual positives?",
    mistakes={
        "This is still the accuracy, which also counts the emails that are not spam.": (
            (flagged == is_spam).mean()
        ),
        "This is the precision: the share of the flagged emails that are spam. Use the recall, and "
        "give it the actual labels first.": is_spam[flagged == 1].mean(),
    },
)

# %% [markdown]
# ### Task 2: Make a confusion matrix
#
# Use scikit-learn to make the confusion matrix of `animals` and `guesses`, with the actual classes
# in the rows. Call it `animal_matrix`.

# %% Starter
animal_matrix = None
print(animal_matrix)

# %% Solution
animal_matrix = metrics.confusion_matrix(animals, guesses)
print(animal_matrix)

# %% Check
tally = pd.crosstab(np.array(animals), np.array(guesses))
check(
    "animal_matrix",
    tally,
    "The classes are in alphabetical order, so the first row counts the 6 cats.",
    "Call `metrics.confusion_matrix` with the two lists.",
    mistakes={"The rows and the columns are swapped. Give the actual labels first.": tally.T},
)

# %% [markdown]
# ### Task 3: Work out a metric by hand
#
# This code counts the spam filter's four outcomes. Use them to work out its **false positive
# rate**, and call it `spam_fpr`.

# %% Starter
tn, fp, fn, tp = metrics.confusion_matrix(is_spam, flagged).ravel()
spam_fpr = None
print(spam_fpr)

# %% Solution
tn, fp, fn, tp = metrics.confusion_matrix(is_spam, flagged).ravel()
spam_fpr = fp / (tn + fp)
print(spam_fpr)

# %% Check
false_alarm_rate = flagged[is_spam == 0].mean()
check(
    "spam_fpr",
    false_alarm_rate,
    "The filter flags 1 of the 8 emails that are not spam.",
    "Divide the false positives by all the emails that are not spam.",
    mistakes={
        "This is the specificity. Divide `fp`, not `tn`, by `tn + fp`.": 1 - false_alarm_rate,
        "You divided by the flagged emails. Divide by the emails that are not spam.": (
            1 - is_spam[flagged == 1].mean()
        ),
    },
)

# %% [markdown]
# ### Task 4: Choose an average
#
# There is only one fox in `animals`, but foxes matter as much as cats do. Find the average F1 of
# `guesses` in which **every class counts the same**. Call it `animal_f1`.

# %% Starter
animal_f1 = None
print(animal_f1)

# %% Solution
animal_f1 = metrics.f1_score(animals, guesses, average="macro")
print(animal_f1)

# %% Check
tally = pd.crosstab(np.array(animals), np.array(guesses))
class_f1 = 2 * np.diag(tally) / (tally.sum(axis=0) + tally.sum(axis=1))
check(
    "animal_f1",
    class_f1.mean(),
    "The model misses the fox, and that pulls the macro average well below the accuracy.",
    'Call `metrics.f1_score`, and set `average`. The example "Three averages" shows how.',
    mistakes={
        "This is the micro average, in which every photo counts the same.": (
            np.trace(tally) / len(animals)
        ),
        "This is the weighted average, in which the cats count the most.": (
            np.average(class_f1, weights=tally.sum(axis=1))
        ),
    },
)

# %% [markdown]
# ### Task 5: Write it all yourself
#
# Can two measurements tell from which grape a wine was made?
#
# 1. Create a `GaussianNB` model, and call it `wine_model`. The example "Real predictions" uses one.
# 2. Train it on `wine_train` and `grape_train`.
# 3. Predict the grapes of `wine_test`. Compare the predictions with `grape_test`, and call their
#    macro average recall `wine_recall`.

# %% Starter
# Write your code here. Begin with the import.

# %% Solution
from sklearn.naive_bayes import GaussianNB

wine_model = GaussianNB()
wine_model.fit(wine_train, grape_train)
predicted_grapes = wine_model.predict(wine_test)
wine_recall = metrics.recall_score(grape_test, predicted_grapes, average="macro")
print(wine_recall)

# %% Check
check(
    "wine_model",
    pd.DataFrame(wine_train).groupby(grape_train).mean(),
    "The model learned from the training wines.",
    "Create a `GaussianNB`, and fit it to `wine_train` and `grape_train` only.",
    of=lambda model: model.theta_,
)
check(
    "wine_recall",
    lambda: (
        pd.Series(wine_model.predict(wine_test) == grape_test).groupby(grape_test).mean().mean()
    ),
    "You have trained a classifier, and measured it on wines that it had never seen.",
    'Give `recall_score` first `grape_test`, then your predictions, and `average="macro"`.',
)
