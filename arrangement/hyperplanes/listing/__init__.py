"""Listing regions and faces by splitting cones."""
