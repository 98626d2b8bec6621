"""What the lifted cups have shown: earlier rounds, each seat's habits and the player's tells."""
