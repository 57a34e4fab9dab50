"""U_t for one utility, at any date."""
