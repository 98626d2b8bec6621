"""What both tables share: the stage, the turn loop and the panels."""
