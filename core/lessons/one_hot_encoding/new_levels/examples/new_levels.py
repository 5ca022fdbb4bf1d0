"""Encode a row that arrives after training. Its level may be one that training never saw."""

# %% Imports
import altair as alt
import pandas as pd
from sklearn.preprocessing import OneHotEncoder

# %% Settings
new_species = "penguin"  # "robot" is a new level, and None is an empty cell
tool = "OneHotEncoder"  # "OneHotEncoder" or "pd.get_dummies"
handle_unknown = "error"  # OneHotEncoder only: "ignore" gives an unknown level only 0s
drop_first = False  # True leaves out the column of the first level

# %% Data
known = ["alien", "human", "octopus", "penguin"]
training = pd.DataFrame({"species": known}, index=known)  # the index names the rows
new = pd.DataFrame({"species": [new_species]}, index=["the new row"])

# %% Encode
if tool == "pd.get_dummies":
    # get_dummies remembers nothing. Each call looks only at the rows that it is given.
    encoded_training = pd.get_dummies(training, drop_first=drop_first, dtype=int)
    encoded_new = pd.get_dummies(new, drop_first=drop_first, dtype=int)
else:
    drop = "first" if drop_first else None
    encoder = OneHotEncoder(
        handle_unknown=handle_unknown, drop=drop, sparse_output=False, dtype=int
    )
    encoder.set_output(transform="pandas")  # give back a table whose columns have names
    encoder.fit(training)  # it remembers the levels, so every later row gets these columns
    encoded_training = encoder.transform(training)
    try:
        encoded_new = encoder.transform(new)
    except ValueError as error:  # show the error, and carry on without the new row
        print("Refused:", error)
        encoded_new = pd.DataFrame()

print("Training columns:", list(encoded_training.columns))
for row in encoded_new.to_dict("index").values():
    print("New row:", row)

# %% Chart
both = pd.concat([encoded_training, encoded_new])
# Altair needs a row for each square that it draws. melt makes one from each cell.
cells = both.melt(var_name="column", ignore_index=False).reset_index(names="row").dropna()
chart = alt.Chart(cells).mark_rect(stroke="white").encode(x="column", y="row", color="value:O")
chart  # A notebook shows it. In a script, write chart.save("chart.html") and open that file.
