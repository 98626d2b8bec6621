"""Dou Dizhu in words: moves, results and Help."""
