"""Liar's Dice: its table, and its parts of the shared screens."""
