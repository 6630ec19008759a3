"""Regiments, heroes and monster mounts."""
