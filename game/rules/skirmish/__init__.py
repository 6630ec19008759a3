"""The skirmish ruleset: warbands of single models on an inch table."""
