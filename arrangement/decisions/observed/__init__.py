"""Records of choices, and the utilities that explain them."""
