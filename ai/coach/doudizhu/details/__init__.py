"""What an explanation adds to its idea: the other hands, and what else a player would notice."""
