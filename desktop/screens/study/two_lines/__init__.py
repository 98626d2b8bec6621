"""The screens that flip between two lines of play."""
