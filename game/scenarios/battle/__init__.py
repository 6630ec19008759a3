"""The files of the battle ruleset."""
