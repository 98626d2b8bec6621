"""The words and pictures of the Liar's Dice course."""
