"""The sandbox, for any ruleset: what a workshop offers, and the files that are saved from it."""
