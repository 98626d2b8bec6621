"""Art, sounds, translations and trained models."""

from importlib.util import find_spec
from pathlib import Path

ASSETS = Path(__file__).parent


def folder_of(package: str) -> Path:
    """Without running the package, or loading `importlib.resources`: both slow the launch."""
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent
