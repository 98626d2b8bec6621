"""Matches and challenges: beginning one, and how each stands."""
