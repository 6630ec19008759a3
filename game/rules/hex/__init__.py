"""Mounted combat by phases, on hexes, with secret orders."""
