"""Choosing a portrait, and the felt, cards and cups that have been earned."""
