"""Named arrays in a file: NumPy's .npz, read without pickle, so that loading one runs no code."""

import zipfile
import zlib
from collections.abc import Mapping
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets import ASSETS

Array = NDArray[Any]
Weights = dict[str, Array]


def save(path: Path, weights: Mapping[str, Array]) -> None:
    """Replace the file in one step, so that an interruption leaves the old one whole."""
    unfinished = path.with_name(path.name + ".part")
    with zipfile.ZipFile(unfinished, "w") as archive:
        for name, array in weights.items():
            # A bare ZipInfo has a fixed date: equal weights make equal files.
            entry = zipfile.ZipInfo(f"{name}.npy")
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as member:
                np.save(member, array, allow_pickle=False)
    unfinished.replace(path)


def load(path: Path) -> Weights:
    """Raises ValueError if the file is not plain arrays."""
    with path.open("rb") as file:
        try:
            with np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
                return {name: archive[name] for name in archive.files}
        except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise ValueError(f"{path} is not a weights file: {error}") from error


def with_prefix(prefix: str, weights: Mapping[str, Array]) -> Weights:
    """Those whose names begin so, under the rest of their names."""
    return {name.removeprefix(prefix): x for name, x in weights.items() if name.startswith(prefix)}


def prefixed(prefix: str, weights: Mapping[str, Array]) -> Weights:
    return {prefix + name: array for name, array in weights.items()}


def layers_of(network: str, weights: Mapping[str, Array]) -> list[Array]:
    """The arrays named `network.0`, `network.1` and so on, up to the first that is missing."""
    names = takewhile(weights.__contains__, (f"{network}.{index}" for index in count()))
    return [weights[name] for name in names]


def shipped(name: str) -> Path:
    """Where the app's own model of that name is."""
    return ASSETS / "models" / f"{name}.npz"
