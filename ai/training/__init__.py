"""Self-play training of the Masters: `python -m ai.training GAME`."""
