"""Without labels, look for groups of similar rows with k-means."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler

# %% Settings
few_rows = False  # True keeps only 30 penguins

# %% Data
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset="body_mass_g")
if few_rows:
    penguins = penguins.sample(30, random_state=0)
X = penguins[["bill_length_mm", "bill_depth_mm"]]  # there is no target

# %% Estimator
estimator = KMeans(
    n_clusters=3,  # how many groups to make
    n_init=10,  # it tries this many random starts, and keeps the best
    random_state=0,  # this makes every run give the same result
)

# %% Cluster and score
# Without scaling, the feature with the larger spread would count more in every distance.
scaled = StandardScaler().fit_transform(X)
clusters = estimator.fit_predict(scaled)  # fit, and then give each row's cluster
# The silhouette is near 1 for tight groups that are far apart, and much lower if they touch.
print(f"Silhouette: {silhouette_score(scaled, clusters):.3f}")

# %% Chart
penguins["cluster"] = clusters
across = alt.X("bill_length_mm").scale(zero=False)
up = alt.Y("bill_depth_mm").scale(zero=False)
dots = alt.Chart(penguins).mark_point()
chart = dots.encode(across, up, color="cluster:N", shape="cluster:N")  # :N treats numbers as names
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
