"""Exact numbers: rationals, reals with decidable signs, and integer lattices."""
