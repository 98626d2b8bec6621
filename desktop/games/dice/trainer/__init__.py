"""The trainer in judging bids."""
