"""What the topics of the lesson `scores_and_thresholds` put on the page."""
