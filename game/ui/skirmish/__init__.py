"""The skirmish ruleset in the window: how it looks, and the player's controls for it."""
