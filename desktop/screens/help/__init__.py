"""The Help drawer."""
