"""Counting regions and faces by pushing Möbius mass through orbits of flats."""
