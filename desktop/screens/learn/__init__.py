"""The course and the drills, and the way to puzzles and trainers."""
