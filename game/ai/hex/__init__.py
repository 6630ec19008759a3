"""The computer players of the hex rules."""
