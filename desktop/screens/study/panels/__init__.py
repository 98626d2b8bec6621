"""The panels that make up the study screen."""
