"""Train the same models on one sample after another, and see how much their curves change."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

# %% Settings
degrees = [1, 4, 15]
refits = 20  # how many more samples each model is trained on
sample_size = 30
noise = 0.1  # how far from the true curve a typical point lies
seed = 0  # another number gives other random points

# %% Data
samples = []
for number in range(1 + refits):
    random = np.random.RandomState(seed + number)
    x = np.sort(random.rand(sample_size))
    y = np.cos(1.5 * np.pi * x) + noise * random.randn(sample_size)  # the true curve, plus noise
    samples.append((x.reshape(-1, 1), y))  # fit needs a table, with a row for each point

# %% Train and refit
# Without shuffling, a fold would hold neighbouring rows, not a random choice of them.
folds = KFold(n_splits=10, shuffle=True, random_state=42)
places = np.linspace(0, 1, 101)  # where the curves are compared
curves = []
for degree in degrees:
    model = make_pipeline(
        MinMaxScaler((-1, 1)),  # the powers of x are easiest to tell apart between -1 and 1
        PolynomialFeatures(degree, include_bias=False),  # makes a column for each power of x
        Ridge(alpha=0, solver="svd"),  # with alpha=0, it finds the weights with the lowest MSE
    )
    X, y = samples[0]  # the two errors are measured on the first sample
    model.fit(X, y)
    print(f"Degree {degree} training MSE:", mean_squared_error(y, model.predict(X)))
    # In scikit-learn a higher score is always better, so it reports minus the MSE.
    errors = -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
    print(f"Degree {degree} cross-validated MSE:", errors.mean())

    heights = []
    for number, (X, y) in enumerate(samples):
        model.fit(X, y)  # each fit forgets the one before
        height = model.predict(places.reshape(-1, 1))
        heights.append(height)
        curves.append(pd.DataFrame({"x": places, "y": height, "degree": degree, "fit": number}))
    # The standard deviation says how much the curves differ at each place.
    print(f"Degree {degree} spread of the curves:", np.std(heights, axis=0).mean())

# %% Chart
alt.data_transformers.disable_max_rows()  # Altair usually stops at 5,000 rows
lines = alt.Chart(pd.concat(curves), width=200).mark_line(opacity=0.3, clip=True)
chart = lines.encode(x="x", y=alt.Y("y").scale(domain=[-2, 2]), detail="fit", column="degree")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
