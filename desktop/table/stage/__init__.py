"""Animation: sprites that move from one described frame to the next."""
