"""One-hot encode a table with pandas."""

# %% Imports
import altair as alt
import pandas as pd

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

# %% Encode
# get_dummies makes a column for each level that it finds in these rows.
# Without dtype=int, the new columns would hold True and False.
new_columns = pd.get_dummies(df[categorical], drop_first=drop_first, dtype=int)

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
