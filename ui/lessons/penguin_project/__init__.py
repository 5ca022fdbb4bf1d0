"""What the topics of the lesson `penguin_project` put on the page."""
