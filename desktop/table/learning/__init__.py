"""What the screens that teach have in common."""
