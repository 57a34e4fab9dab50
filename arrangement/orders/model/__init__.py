"""Multisets, comparisons, orders and utilities."""
