"""Bases, terrain, paths and sight, and the maps they come from. It knows no rule."""
