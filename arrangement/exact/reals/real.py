"""The type of an exact real number."""

from typing import Any

# A Fraction, or a SymPy expression that is not rational.
Real = Any
