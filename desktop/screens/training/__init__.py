"""Drills, and the way to the puzzles."""
