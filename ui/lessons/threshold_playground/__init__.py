"""What the topics of the lesson `threshold_playground` put on the page."""
