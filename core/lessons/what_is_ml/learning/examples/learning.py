"""Train a model on a few penguins, and predict the species of a new one."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% Settings
new_flipper = 206  # the new penguin's flipper length, in mm
new_bill = 40  # its bill length, in mm
examples_per_species = 20
seed = 0  # another number picks other penguins as the examples

# %% Data
features = ["flipper_length_mm", "bill_length_mm"]
# Two penguins were not measured. dropna leaves their rows out.
penguins = pd.read_csv("penguins.csv").dropna(subset=features)
# Shuffle the rows, and then take the first few of each species.
shuffled = penguins.sample(frac=1, random_state=seed)
examples = shuffled.groupby("species").head(examples_per_species)
measurements = examples[features]
species = examples["species"]

# %% Train
# A pipeline runs its steps in order. The scaler puts both features on the same scale.
# Despite its name, LogisticRegression predicts a category.
model = make_pipeline(StandardScaler(), LogisticRegression())
# In training, the model sees the features and the target of each example.
model.fit(measurements, species)

# %% Predict
# predict takes a table of features, and gives one answer for each row. [0] is the first.
star = pd.DataFrame([[new_flipper, new_bill]], columns=features)
answers = model.predict(star)
print("Prediction:", answers[0])

# %% Chart
across = alt.X("flipper_length_mm").scale(zero=False)
up = alt.Y("bill_length_mm").scale(zero=False)
dots = alt.Chart(examples).mark_point().encode(across, up, color="species", shape="species")
new_penguin = alt.Chart(star).mark_text(text="★", size=24).encode(across, up)
chart = dots + new_penguin  # + draws one chart on top of another
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
