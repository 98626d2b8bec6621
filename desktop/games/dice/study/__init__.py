"""Liar's Dice on the study screens."""
