"""The leader's side: the workshop file, the live class and the class view."""
