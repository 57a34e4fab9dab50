"""Where a count runs and is stored. None of this changes its answer."""
