"""Reviews, drills and progress."""
