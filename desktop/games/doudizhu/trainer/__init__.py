"""The trainer in counting cards."""
