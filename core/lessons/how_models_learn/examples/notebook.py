# %% [markdown]
# # How a model learns
#
# This notebook belongs to the lesson "How a model learns" of First Fit. First you run the code
# behind the lesson's experiments. Then you write some code yourself, in five short tasks. In one of
# them, you train a model without scikit-learn.

# %% [markdown]
# ## Examples
#
# Each example is one cell. Run it, then change a value under **Settings** and run it again.
#
# ### Fit a line
#
# Your line is purple, and the least squares line is dashed. Change `slope` and `height`. How close
# can you get to the least squares loss?

# %% Example: fit_a_line

# %% [markdown]
# ### Errors in grams
#
# Try `mistake = 20000`, which adds 20 kg to one penguin's mass. Which grows more, the MAE or the
# RMSE? Then set it back to 0, and try `use_baseline = True`.

# %% Example: errors_in_grams

# %% [markdown]
# ### Gradient descent
#
# After 20 steps, the loss is close to the least squares loss of the first example. Try the
# learning rates 0.01 and 1.1. Which one is too slow, and which one makes the loss grow?

# %% Example: gradient_descent

# %% [markdown]
# ### Regularisation
#
# Try `power = -10` for almost no penalty, and then `power = 2` for a strong one. Watch the largest
# coefficient and the cross-validated MSE.

# %% Example: regularisation

# %% [markdown]
# ## Your turn
#
# Each task has a cell for your code. Run it, and then run the check below it. If you are stuck,
# open the solution.
#
# First run the next two cells. They split the penguins into two tables: `train` for training, and
# `test` for testing. `flippers` and `grams` hold the flipper lengths and the masses in `train`.

# %% Given
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from ....examples.checker import check

measured = pd.read_csv("penguins.csv").dropna(subset="body_mass_g")
train, test = train_test_split(measured, test_size=0.25, random_state=0)
flippers = train["flipper_length_mm"].to_numpy()
grams = train["body_mass_g"].to_numpy()
bill = ["bill_length_mm", "bill_depth_mm"]
measurements = ["flipper_length_mm", *bill]
train[[*measurements, "body_mass_g"]].head()

# %% [markdown]
# ### Task 1: Change one line
#
# This line is too flat. Change its slope until the loss is **below 200,000**.

# %% Starter
my_slope = 20
my_predictions = 4150 + my_slope * (flippers - 200)
print(f"Loss: {((grams - my_predictions) ** 2).mean():,.0f}")

# %% Solution
my_slope = 50
my_predictions = 4150 + my_slope * (flippers - 200)
print(f"Loss: {((grams - my_predictions) ** 2).mean():,.0f}")

# %% Check
best_slope = (flippers - 200) @ (grams - 4150) / np.sum((flippers - 200) ** 2)


def describe(slope: float) -> str:
    if np.mean((grams - 4150 - slope * (flippers - 200)) ** 2) < 200_000:
        return "good"
    return "flat" if slope < best_slope else "steep"


check(
    "my_slope",
    "good",
    f"The loss is lowest at a slope of about {best_slope:.0f} g for each millimetre.",
    "The slope must be one number.",
    of=describe,
    mistakes={
        "The line is too flat. Try a larger slope.": "flat",
        "The line is too steep. Try a smaller slope.": "steep",
    },
)

# %% [markdown]
# ### Task 2: Turn residuals into errors
#
# This code finds the residuals of a line. Use them to work out the line's `mae` and its `rmse`.
# You will need some of these: `np.abs(...)`, `np.mean(...)`, `np.sqrt(...)` and `** 2`.

# %% Starter
line_residuals = grams - (4000 + 45 * (flippers - 200))
mae = None
rmse = None
print(mae, rmse)

# %% Solution
line_residuals = grams - (4000 + 45 * (flippers - 200))
mae = np.mean(np.abs(line_residuals))
rmse = np.sqrt(np.mean(line_residuals**2))
print(mae, rmse)

# %% Check
from sklearn.metrics import mean_absolute_error, mean_squared_error

on_line = 4000 + 45 * (flippers - 200)
true_mae, true_mse = mean_absolute_error(grams, on_line), mean_squared_error(grams, on_line)
check(
    "mae",
    true_mae,
    f"On average, the line misses by {true_mae:.0f} g.",
    "For the MAE, remove the sign of each residual, and then take the mean.",
    mistakes={
        "Positive and negative residuals cancel out. Use `np.abs` before you take the mean.": (
            np.mean(grams - on_line)
        )
    },
)
check(
    "rmse",
    true_mse**0.5,
    f"The RMSE is {true_mse**0.5:.0f} g. It is larger, because large misses count for more.",
    "For the RMSE, square each residual, take the mean, and then take the square root.",
    mistakes={"This is the MSE, in grams squared. Take its square root.": true_mse},
)

# %% [markdown]
# ### Task 3: Take the steps downhill
#
# This loop works out the gradient 100 times, but it never moves the line. Add two lines that
# change `learned_slope` and `learned_height`. Use the rule *new value = old value − learning rate ×
# gradient*, with a learning rate of **0.1**.
#
# The feature is scaled. So the height is the prediction for an average flipper, and the slope is
# in grams for each standard deviation of flipper length.

# %% Starter
scaled = (flippers - flippers.mean()) / flippers.std()
learned_slope, learned_height = 0.0, 0.0
for _ in range(100):
    residuals = grams - (learned_height + learned_slope * scaled)
    slope_gradient = -2 * (residuals * scaled).mean()
    height_gradient = -2 * residuals.mean()
    # Add your two lines here. Start them with four spaces, so that they are inside the loop.
print(learned_slope, learned_height)

# %% Solution
scaled = (flippers - flippers.mean()) / flippers.std()
learned_slope, learned_height = 0.0, 0.0
for _ in range(100):
    residuals = grams - (learned_height + learned_slope * scaled)
    slope_gradient = -2 * (residuals * scaled).mean()
    height_gradient = -2 * residuals.mean()
    learned_slope = learned_slope - 0.1 * slope_gradient
    learned_height = learned_height - 0.1 * height_gradient
print(learned_slope, learned_height)

# %% Check
best_line = np.polyfit((flippers - flippers.mean()) / flippers.std(), grams, 1)
for name, best in zip(["slope", "height"], best_line, strict=True):
    step = f"Inside the loop, subtract 0.1 times `{name}_gradient` from `learned_{name}`."
    check(
        f"learned_{name}",
        best,
        f"Your steps reached the {name} of the least squares line: {best:,.0f}.",
        step,
        mistakes={
            f"The {name} ended at 0, where it began. {step}": 0.0,
            f"The {name} took only one step. Start its line with four spaces.": 0.2 * best,
            # Each such step multiplies the distance from the best value by 1.2.
            f"The {name} went uphill. Subtract the step instead of adding it.": (
                best * (1 - 1.2**100)
            ),
        },
    )

# %% [markdown]
# ### Task 4: Add a penalty
#
# This model predicts the mass from the length and the depth of the bill, so it has two
# coefficients. Below it, make a second pipeline with `Ridge(alpha=100)` in place of
# `LinearRegression()`, and fit it. Call its coefficients `ridge_coefficients`.

# %% Starter
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

plain_model = make_pipeline(StandardScaler(), LinearRegression())
plain_model.fit(train[bill], grams)
print(plain_model[-1].coef_)  # [-1] is the last step of the pipeline

# Make and fit the second pipeline here. Then replace None.
ridge_coefficients = None
print(ridge_coefficients)

# %% Solution
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

ridge_model = make_pipeline(StandardScaler(), Ridge(alpha=100))
ridge_model.fit(train[bill], grams)
ridge_coefficients = ridge_model[-1].coef_
print(ridge_coefficients)

# %% Check
centred = (train[bill] - train[bill].mean()).to_numpy()
standard = centred / centred.std(axis=0)


def solve(features: np.ndarray, alpha: float) -> np.ndarray:
    return np.linalg.solve(features.T @ features + alpha * np.eye(2), features.T @ grams)


check(
    "ridge_coefficients",
    solve(standard, 100),
    f"The penalty pulled both coefficients towards 0: from {solve(standard, 0).round()} to "
    f"{solve(standard, 100).round()}.",
    "Fit a pipeline of `StandardScaler()` and `Ridge(alpha=100)`. Take `coef_` of its last step.",
    mistakes={
        "These coefficients have no penalty. Take them from your second model.": solve(standard, 0),
        "`Ridge` has an alpha of 1 unless you set it.": solve(standard, 1),
        "Keep the scaler, so that the penalty treats all features alike.": solve(centred, 100),
    },
)

# %% [markdown]
# ### Task 5: Write it all yourself
#
# By how many grams does a model miss on penguins that it has never seen?
#
# 1. Create a `LinearRegression`, and call it `mass_model`.
# 2. Train it on `train`, to predict `"body_mass_g"` from the columns in `measurements`.
# 3. Predict the masses of the penguins in `test`. Find the MAE of those predictions, and call it
#    `test_mae`. The example "Errors in grams" shows the function for that.

# %% Starter
# Write your code here. Begin with the imports.

# %% Solution
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

mass_model = LinearRegression()
mass_model.fit(train[measurements], train["body_mass_g"])
test_predictions = mass_model.predict(test[measurements])
test_mae = mean_absolute_error(test["body_mass_g"], test_predictions)
print(test_mae)

# %% Check
with_ones = measured[measurements].assign(one=1.0)  # the ones give the intercept
parameters = np.linalg.lstsq(with_ones.loc[train.index], grams, rcond=None)[0]
misses = (measured["body_mass_g"] - with_ones @ parameters).abs()
baseline_mae = (test["body_mass_g"] - grams.mean()).abs().mean()
check(
    "mass_model",
    np.sort(parameters[:3]),
    "It learned a coefficient for each of the three measurements in `train`.",
    "Fit a `LinearRegression` to the three measurements and the masses in `train` only.",
    of=lambda model: np.sort(np.ravel(model.coef_)),
)
check(
    "test_mae",
    misses[test.index].mean(),
    f"Your model misses by {misses[test.index].mean():.0f} g on average. The baseline, which "
    f"always predicts the mean mass, misses by {baseline_mae:.0f} g.",
    "Give `mean_absolute_error` the masses in `test` and the predictions for `test`.",
    mistakes={
        "This is the training MAE. Use `test` in both places.": misses[train.index].mean(),
        "This is the MSE. The task asks for the MAE.": (misses[test.index] ** 2).mean(),
    },
)
