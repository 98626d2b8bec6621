"""The ladder: the twelve characters, the rating, and the next rated match."""
