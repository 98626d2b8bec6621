"""Looking ahead from one seat's view: guessing the deal, and trying moves on the guesses."""
