"""The computer players of the battle ruleset."""
