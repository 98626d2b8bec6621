"""Choosing who plays, and adding, changing and removing players."""
