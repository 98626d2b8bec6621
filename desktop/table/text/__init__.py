"""Sentences that both games share."""
