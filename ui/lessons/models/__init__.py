"""What the topics of the lesson `models` put on the page."""
