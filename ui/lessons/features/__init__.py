"""What the topics of the lesson `features` put on the page."""
