"""Every screen but the battle. Each reports what the player chose, and `game.ui.flow` acts on it."""
