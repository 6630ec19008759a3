"""The battle ruleset in the window."""
