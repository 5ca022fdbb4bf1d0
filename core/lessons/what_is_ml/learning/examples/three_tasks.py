"""Three questions about one new penguin: classification, regression and clustering."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
new_flipper = 206  # the new penguin's flipper length, in mm
new_bill = 40  # its bill length, in mm

# %% Data
features = ["flipper_length_mm", "bill_length_mm"]
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset=features)
new_penguin = pd.DataFrame([[new_flipper, new_bill]], columns=features)

# %% Classification predicts a category
# A pipeline runs its steps in order. The scaler puts both features on the same scale.
classifier = make_pipeline(StandardScaler(), LogisticRegression())
classifier.fit(penguins[features], penguins["species"])
print("Species:", classifier.predict(new_penguin)[0])

# %% Regression predicts a quantity
flipper = ["flipper_length_mm"]  # a list, because fit needs a table even for one feature
regressor = LinearRegression()
regressor.fit(penguins[flipper], penguins["body_mass_g"])
mass = regressor.predict(new_penguin[flipper])[0]
print(f"Body mass: {mass:,.0f} g")

# %% Clustering finds groups
# k-means starts at random. A fixed random_state gives the same clusters in every run.
clusterer = make_pipeline(StandardScaler(), KMeans(n_clusters=3, n_init=10, random_state=0))
clusterer.fit(penguins[features])  # there is no target
print("Cluster:", clusterer.predict(new_penguin)[0])

# %% Chart
penguins["cluster"] = clusterer.predict(penguins[features])
penguins["predicted_species"] = classifier.predict(penguins[features])
penguins["predicted_mass_g"] = regressor.predict(penguins[flipper])
base = alt.Chart(penguins, width=200).encode(alt.X("flipper_length_mm").scale(zero=False))
bills = base.mark_point().encode(alt.Y("bill_length_mm").scale(zero=False))
masses = base.mark_point(color="gray").encode(y="body_mass_g")
chart = alt.hconcat(  # three charts, side by side
    bills.encode(color="predicted_species", shape="predicted_species"),
    masses + base.mark_line().encode(y="predicted_mass_g"),
    bills.encode(color="cluster:N", shape="cluster:N"),  # :N treats the numbers as names
).resolve_scale(color="independent", shape="independent")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
