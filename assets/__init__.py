"""Art, sounds, translations and trained models, read with `importlib.resources`."""
