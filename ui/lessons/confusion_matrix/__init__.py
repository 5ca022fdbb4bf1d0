"""What the topics of the lesson `confusion_matrix` put on the page."""
