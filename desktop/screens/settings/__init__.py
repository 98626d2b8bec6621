"""The settings, and the player's data."""
