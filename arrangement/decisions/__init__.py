"""Decision makers: histories, rules, the axioms, and inference from choices."""
