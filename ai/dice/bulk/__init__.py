"""Thousands of rounds at once, under any rules. The Master, its trainer and the coach use it."""
