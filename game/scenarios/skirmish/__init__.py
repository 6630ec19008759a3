"""The files of the skirmish ruleset."""
