"""The rulesets, one folder each, and the rulebook that words them."""
