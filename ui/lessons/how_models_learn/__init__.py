"""What the topics of the lesson `how_models_learn` put on the page."""
