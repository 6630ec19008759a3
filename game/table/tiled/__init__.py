"""Reads a map made in Tiled: a battlefield for the rules, and scenery for the painter."""

from game.table.tiled.loader import load_map
from game.table.tiled.table_map import Decal, Feature, Frame, Material, TableMap

__all__ = ["Decal", "Feature", "Frame", "Material", "TableMap", "load_map"]
