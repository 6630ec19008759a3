"""The files of the hex ruleset."""
