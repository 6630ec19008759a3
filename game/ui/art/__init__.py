"""Painting: the miniatures, the terrain and the primitives that both are made with."""
