"""One folder for each lesson, with its outline and a folder for each of its topics."""
