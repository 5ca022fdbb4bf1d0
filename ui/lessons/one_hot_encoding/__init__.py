"""What the topics of the lesson `one_hot_encoding` put on the page."""
