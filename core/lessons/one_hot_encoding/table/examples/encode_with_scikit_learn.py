"""One-hot encode a table with scikit-learn."""

# %% Imports
from sklearn.preprocessing import OneHotEncoder

# %% Settings, Data, Tidy the levels: as in encode_with_pandas.py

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

# %% Put the table together, Chart: as in encode_with_pandas.py
