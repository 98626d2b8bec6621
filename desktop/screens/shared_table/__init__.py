"""A table with friends: setting it up, and choosing whose seat to review."""
