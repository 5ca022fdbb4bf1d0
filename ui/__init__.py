"""The Streamlit pieces that pages share."""

import gc
import os

# Idle numeric threads spin, and cost a shared server more than they save on data this small.
# The libraries read these when they load, and every page imports this package before it fits.
for _library in ("OMP", "OPENBLAS", "MKL"):
    os.environ[f"{_library}_NUM_THREADS"] = "1"

# Python looks for garbage after every few hundred new objects, and one run makes thousands.
gc.set_threshold(50_000)
