"""What a game supplies to the shared screens, as classes for each game to fill in."""
