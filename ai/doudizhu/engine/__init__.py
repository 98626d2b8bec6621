"""The rules of play in Cython, on cards packed into one word. It knows nothing of the networks."""
