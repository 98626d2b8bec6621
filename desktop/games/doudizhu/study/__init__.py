"""Dou Dizhu on the study screens."""
