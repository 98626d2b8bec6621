"""Art, sounds, translations and trained models."""

from pathlib import Path

ASSETS = Path(__file__).parent
