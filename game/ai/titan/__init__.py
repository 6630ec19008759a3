"""The players of the giants' rules."""
