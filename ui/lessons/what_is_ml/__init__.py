"""What the topics of the lesson `what_is_ml` put on the page."""
