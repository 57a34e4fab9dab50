"""Any rational hyperplane arrangement: its symmetry, its counts and its cells."""
