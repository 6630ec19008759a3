"""Games ready to play: scenarios, their objectives, warbands and lessons."""
