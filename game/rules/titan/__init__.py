"""Super-heavies and gargantuan creatures: inches, and one unit at a time."""
