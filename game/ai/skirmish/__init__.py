"""What the computer players know of the skirmish game."""
