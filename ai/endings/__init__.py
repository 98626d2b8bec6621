"""The puzzles of Dou Dizhu: endings with one winning move, and how they are made."""
