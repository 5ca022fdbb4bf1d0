"""The machine learning behind First Fit: settings in, results out, and no Streamlit."""
