"""Studying a game, entering one that was played elsewhere, and what a bot saw."""
