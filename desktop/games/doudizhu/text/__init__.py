"""Dou Dizhu in words: moves, results, the coach's sentences and Help."""
