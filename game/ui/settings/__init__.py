"""What the player has chosen for the window, and the page on which he chooses it."""
