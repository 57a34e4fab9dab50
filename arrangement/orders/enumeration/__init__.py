"""A(t,n), and all its regions."""
