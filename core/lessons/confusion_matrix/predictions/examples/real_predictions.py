"""Make the confusion matrix of real predictions, and work out its metrics."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %% Settings
classes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]  # in the order of the matrix's rows and columns
positive_class = 2  # all the other classes count as negative

# %% Data
X, y = load_digits(return_X_y=True)  # each row of X has the 64 pixels of one small picture
# Hold out half of the pictures. stratify=y shares out each digit evenly between the halves.
X_train, X_test, y_train, y_true = train_test_split(X, y, test_size=0.5, stratify=y, random_state=0)
model = GaussianNB()  # a simple classifier, which makes enough mistakes to study
model.fit(X_train, y_train)
y_pred = model.predict(X_test)

# %% The matrix
matrix = metrics.confusion_matrix(y_true, y_pred, labels=classes)
print(matrix)  # actual classes in rows, predicted classes in columns
positive = classes.index(positive_class)  # the number of its row, and of its column

# %% By hand
tp = matrix[positive, positive]  # its cell on the diagonal
fp = matrix[:, positive].sum() - tp  # the rest of its column
fn = matrix[positive, :].sum() - tp  # the rest of its row
tn = matrix.sum() - tp - fp - fn  # all the other cells
print("Accuracy by hand:", np.diag(matrix).sum() / matrix.sum())
with np.errstate(invalid="ignore"):  # 0/0 gives nan ("not a number"), with no warning
    print("Precision by hand:", tp / (tp + fp))
    print("Recall by hand:", tp / (tp + fn))
    print("Specificity by hand:", tn / (tn + fp))
    print("False positive rate by hand:", fp / (tn + fp))
    print("F1 by hand:", 2 * tp / (2 * tp + fp + fn))

# %% With scikit-learn
actual, predicted = y_true == positive_class, y_pred == positive_class  # True or False
print("Accuracy:", metrics.accuracy_score(y_true, y_pred))
# 0/0 is undefined. zero_division=np.nan reports it as nan ("not a number"), and not as 0.
print("Precision:", metrics.precision_score(actual, predicted, zero_division=np.nan))
print("Recall:", metrics.recall_score(actual, predicted, zero_division=np.nan))
# Specificity is the recall of the negatives. ~ swaps True and False.
specificity = metrics.recall_score(~actual, ~predicted, zero_division=np.nan)
print("Specificity:", specificity)
print("False positive rate:", 1 - specificity)
print("F1:", metrics.f1_score(actual, predicted, zero_division=np.nan))

# %% Averages over all the classes
print("Macro F1:", metrics.f1_score(y_true, y_pred, average="macro"))
print("Weighted F1:", metrics.f1_score(y_true, y_pred, average="weighted"))

# %% Chart
# Altair needs a table with a row for each square that it draws.
pairs = [(actual, predicted) for actual in classes for predicted in classes]
cells = pd.DataFrame(pairs, columns=["Actual", "Predicted"])
cells["Cases"] = matrix.ravel()  # ravel lists the counts row by row
grid = alt.Chart(cells, width=alt.Step(35), height=alt.Step(35))
grid = grid.encode(x=alt.X("Predicted:N", sort=None), y=alt.Y("Actual:N", sort=None))
chart = grid.mark_rect(opacity=0.6).encode(color="Cases") + grid.mark_text().encode(text="Cases")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
