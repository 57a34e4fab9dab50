"""Writing figures to files."""
