"""What every table shares: the turn loop, the stage, the panels and the coach's card."""
