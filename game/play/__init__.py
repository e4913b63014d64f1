"""A game in progress, what is stored about it, and what the player is shown."""
