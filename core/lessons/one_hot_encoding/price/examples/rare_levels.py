"""Count the columns that one-hot encoding needs for many towns, and group the rare ones."""

# %% Imports
import altair as alt
import numpy as np
import pandas as pd
from sklearn.preprocessing import OneHotEncoder

# %% Settings
towns = 120
min_rows = 1  # towns with fewer rows than this share one column

# %% Data
# Each town has one of the 1,000 made-up customers. The rest crowd into the first few towns.
random = np.random.default_rng(0)  # a fixed seed gives the same customers in every run
sizes = 1 / np.arange(1, towns + 1)  # the second town is half as large as the first, and so on
rest = random.choice(towns, 1000 - towns, p=sizes / sizes.sum())
X = pd.DataFrame({"town": random.permutation([*range(towns), *rest])})  # in random order

# %% Encode
# fit_transform is fit and then transform. Its result here is a sparse matrix, which
# stores where the 1s are, and none of the 0s.
encoded = OneHotEncoder(min_frequency=min_rows).fit_transform(X)
rows, columns = encoded.shape
print("Columns:", columns)
print(f"Cells that are 0: {1 - encoded.sum() / (rows * columns):.1%}")

# %% Chart
row, column = encoded.nonzero()  # where each 1 is
dots = alt.Chart(pd.DataFrame({"row": row, "column": column})).mark_square(size=6)
chart = dots.encode(x="column", y=alt.Y("row").scale(reverse=True))  # the first row on top
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
