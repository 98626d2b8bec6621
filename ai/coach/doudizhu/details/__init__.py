"""What an explanation adds to its idea: facts about your cards, and about the other hands."""
