"""Mounted combat on hexes, in the window."""
