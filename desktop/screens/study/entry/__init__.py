"""Where Study opens: the player's recent games, and entering one that was played elsewhere."""
