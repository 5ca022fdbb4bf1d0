"""Without labels, replace four columns with two that keep most of their variance."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

# %% Settings
few_rows = False  # True keeps only 30 penguins

# %% Data
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset="body_mass_g")
if few_rows:
    penguins = penguins.sample(30, random_state=0)
X = penguins[["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]]

# %% Estimator
estimator = PCA(
    n_components=2,  # how many new columns to make
)

# %% Reduce and score
# Without scaling, the mass in grams would have nearly all of the variance.
scaled = StandardScaler().fit_transform(X)
reduced = estimator.fit_transform(scaled)  # fit, and then give each row's new columns
# Add up the variances of the new columns, and compare them with those of the old ones.
print(f"Variance kept: {reduced.var(axis=0).sum() / scaled.var(axis=0).sum():.1%}")

# %% Chart
points = pd.DataFrame(reduced[:, :2], columns=["New column 1", "New column 2"])
chart = alt.Chart(points).mark_point().encode(x="New column 1", y="New column 2")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
