"""Charts and tests that belong to no one ruleset."""
