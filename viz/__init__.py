"""Figures of arrangements, utility polytopes and nested sequences."""
