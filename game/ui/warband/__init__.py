"""The warband builder, and the outfitting view that it shares with a campaign's market."""
