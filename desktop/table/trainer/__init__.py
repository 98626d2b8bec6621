"""What the trainers share: a run of questions, which one wrong answer ends."""
