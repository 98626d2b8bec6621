"""The Qt Widgets app."""

__version__ = "1.1.0"
NAME = "cupsandcards"  # of the command and the data folder
PRODUCT = "Cups & Cards"
