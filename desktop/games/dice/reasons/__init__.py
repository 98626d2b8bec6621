"""The coach's reasons at Liar's Dice, in words and in pictures."""
