"""A table on the screen: the camera, the land, pieces, overlays and animation. It knows no ruleset."""
