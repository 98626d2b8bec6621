"""The statistics viewer."""
