"""Lessons about what follows a battle. They have no table, and run on the campaign's rules."""
