"""One-hot encode a table with scikit-learn."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.preprocessing import OneHotEncoder

# %% Settings
# Each row has a species, a height in metres and a lifespan in years. None is an empty cell.
rows = [
    ("human", 1.7, 85.0),
    ("alien", 1.8, 92.0),
    ("penguin", 1.2, 37.0),
    ("octopus", 2.3, 25.0),
    ("alien", 1.7, 85.0),
    ("human", 1.2, 37.0),
    ("octopus", 0.4, 8.0),
    ("human", 2.0, 97.0),
]
categorical = ["species"]  # the columns to encode
numeric = ["height", "lifespan"]  # the columns to keep as they are
drop_first = False  # True leaves out the column of the first level

# %% Data
df = pd.DataFrame(rows, columns=["species", "height", "lifespan"])

# %% Tidy the levels
df["species"] = df["species"].fillna("missing")  # an empty cell becomes one more level

# %% Encoder
encoder = OneHotEncoder(
    drop="first" if drop_first else None,
    sparse_output=False,  # a sparse table would store only the 1s, and is harder to read
    dtype=int,  # 1, and not 1.0
)
encoder.set_output(transform="pandas")  # give back a table whose columns have names

# %% Encode
encoder.fit(df[categorical])  # it remembers the levels, so later rows get the same columns
new_columns = encoder.transform(df[categorical])

# %% Put the table together
encoded = pd.concat([new_columns, df[numeric]], axis="columns")  # side by side
print("Rows:", len(encoded))
print("Columns:", len(encoded.columns))
print("Ones in each new column:", new_columns.sum().tolist())
print(encoded.head(10).to_string())

# %% Chart
corner = new_columns.iloc[:30, :30]  # at most 30 rows and 30 columns
# Altair needs a row for each square that it draws. melt makes one from each cell.
cells = corner.melt(var_name="column", ignore_index=False).reset_index(names="row")
squares = alt.Chart(cells).mark_rect(stroke="white")
chart = squares.encode(x=alt.X("column", sort=None), y="row:O", color="value:O")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
