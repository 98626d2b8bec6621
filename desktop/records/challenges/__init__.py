"""Challenges: deals that the player has finished, sent to a friend as a code."""
