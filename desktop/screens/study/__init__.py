"""Looking back at a game: its replay, the coach's review, and what a bot saw."""
