"""Reduce many features to two principal components, and predict the class from those two."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

# %% Settings
scale = False  # True gives every feature a mean of 0 and a standard deviation of 1

# %% Data
X, grapes = load_wine(return_X_y=True)  # 13 measurements of each wine, and 0, 1 or 2
y = [f"Grape {number + 1}" for number in grapes]

# %% Prepare the columns
# With no function to apply, a FunctionTransformer leaves the numbers as they are.
prepare = StandardScaler() if scale else FunctionTransformer()

# %% Find two components
# For some tables, PCA would choose a quicker method that is less exact than "full".
pca = PCA(n_components=2, svd_solver="full")
components = pca.fit_transform(prepare.fit_transform(X))  # two numbers for each row
first, second = pca.explained_variance_ratio_  # the share of the variance that each one keeps
print(f"First component: {first:.1%}")
print(f"Second component: {second:.1%}")

# %% Folds
# Stratified folds all get about the same mix of classes. random_state fixes the shuffle.
folds = StratifiedKFold(5, shuffle=True, random_state=0)

# %% Train and score
# Those components came from all the rows. So that nothing leaks, we score a pipeline:
# cross_val_score fits a new copy of every step to the training rows of each fold.
model = make_pipeline(prepare, pca, KNeighborsClassifier(n_neighbors=5))
accuracies = cross_val_score(model, X, y, cv=folds)  # one for each fold
print(f"Accuracy with two components: {accuracies.mean():.1%}")

# %% Chart
points = pd.DataFrame(components, columns=["First component", "Second component"])
points["Class"] = list(y)
dots = alt.Chart(points).mark_point()
chart = dots.encode(x="First component", y="Second component", color="Class", shape="Class")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
