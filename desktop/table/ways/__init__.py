"""The ways of playing at a table. Start at `way.py`."""
