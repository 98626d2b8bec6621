"""The coach's screens: the review of a game, and drills."""

from desktop.review.drills import DrillsPage
from desktop.review.page import ReviewPage

__all__ = ["DrillsPage", "ReviewPage"]
