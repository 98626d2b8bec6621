"""The Dailies: the calendar and the boards."""
