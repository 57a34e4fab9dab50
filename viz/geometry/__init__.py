"""Where things lie on the page."""
