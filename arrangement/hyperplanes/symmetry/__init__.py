"""The linear symmetries of an arrangement, as signed permutations of a frame."""
