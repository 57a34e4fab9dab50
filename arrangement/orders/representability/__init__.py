"""Whether an order has a utility, with the evidence."""
