"""What each variant does differently from the classic game."""
