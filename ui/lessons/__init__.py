"""What each topic puts on the page."""
