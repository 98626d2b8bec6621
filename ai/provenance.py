"""Identity by content: the hashes that tie measured data, and kept reviews, to the models."""

import json
from hashlib import sha256
from typing import TypeAlias

from ai.bots import CLASSIC_MODELS, VARIANT_MODELS
from assets import ASSETS

Sources: TypeAlias = dict[str, str]
"""What something was made from: each source's name, and its hash."""

DIGITS = 12


def of_models(game: str) -> Sources:
    """A game's trained and solved models. Each hash begins as `sha256sum` prints it."""
    return of_classic_models(game) | _of_files(VARIANT_MODELS.get(game, ()))


def of_classic_models(game: str) -> Sources:
    """Without the one for the variants: ratings, accuracies and lessons are of the classic game."""
    return _of_files(CLASSIC_MODELS.get(game, ()))


def of_data(data: object) -> str:
    """Of anything that JSON can hold."""
    return _hash(json.dumps(data, sort_keys=True).encode())


def _of_files(names: tuple[str, ...]) -> Sources:
    files = (ASSETS / "models" / name for name in names)
    return {file.name: _hash(file.read_bytes()) for file in files if file.is_file()}


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:DIGITS]
