"""One module for each public view, named after it."""
