"""Endings with every hand face up: the puzzles, and the solver for any other."""
