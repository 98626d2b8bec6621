"""What every table shares: the turn loop, the ways of playing, the stage and the panels."""
