"""Exact polyhedra: their two forms, their measures and their integer points."""
