"""Rebuilding the file after damage, a migration or a reset."""
