"""Score nearest neighbours, with or without scaling the features first."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.datasets import load_wine
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

# %% Settings
scale = False  # True gives every feature a mean of 0 and a standard deviation of 1
proline_divisor = 1  # 1000 writes proline in a unit that is 1,000 times as large

# %% Data
# X has 13 measurements of each wine, and y has its grape. as_frame keeps the columns' names.
X, y = load_wine(return_X_y=True, as_frame=True)
X["proline"] = X["proline"] / proline_divisor

# %% Prepare the columns
# With no function to apply, a FunctionTransformer leaves the numbers and the names as they are.
no_change = FunctionTransformer(feature_names_out="one-to-one")
prepare = StandardScaler() if scale else no_change

# %% Folds
# Stratified folds all get about the same mix of classes. random_state fixes the shuffle.
folds = StratifiedKFold(5, shuffle=True, random_state=0)

# %% Train and score
# In a pipeline, every step learns from the training rows of each fold only.
model = make_pipeline(prepare, KNeighborsClassifier(n_neighbors=5))
accuracies = cross_val_score(model, X, y, cv=folds)  # one for each fold
print(f"Cross-validated accuracy: {accuracies.mean():.1%}")

# %% Chart
# On average, a column's share of the squared distance is its share of the variance.
variances = prepare.fit_transform(X).var(axis=0)  # axis=0 gives one for each column
shares = variances / variances.sum()
columns = pd.DataFrame({"column": prepare.get_feature_names_out(), "share": shares})
bars = alt.Chart(columns.nlargest(13, "share")).mark_bar()  # at most 13 bars
across = alt.X("share", title="Share of squared distance").axis(format="%").scale(domain=[0, 1])
chart = bars.encode(x=across, y=alt.Y("column", sort="-x"))  # the longest bar on top
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
