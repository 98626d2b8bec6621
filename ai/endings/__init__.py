"""Dou Dizhu with every card face up: the exact solver, and puzzles."""
