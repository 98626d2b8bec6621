"""The coach's reasons at Dou Dizhu, in words and in pictures."""
