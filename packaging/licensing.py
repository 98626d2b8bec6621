"""Gathers the licences of whatever a bundle holds."""

import shutil
import sys
import sysconfig
from collections.abc import Collection
from importlib import metadata
from pathlib import Path, PurePath

from contents import LINUX_LIBRARIES, PACKAGES, Entry
from product import HERE, LICENCES, ROOT

# Qt's wheels hold no licence text, so theirs are in licences/ beside this file.
COVERED_BY_NOTICE = {"PySide6", "shiboken6", *PACKAGES}
LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE")


def gather(modules: Collection[str], binaries: Collection[Entry]) -> None:
    """Fills `LICENCES`. A library that has no licence to carry stops the build."""
    shutil.rmtree(LICENCES, ignore_errors=True)
    shutil.copytree(HERE / "licences", LICENCES)
    shutil.copy(ROOT / "LICENSE", LICENCES / "Cups-and-Cards.txt")
    shutil.copy(_pythons_licence(), LICENCES / "Python.txt")
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - COVERED_BY_NOTICE
    for name in {owner for package in packages for owner in owners.get(package, ())}:
        _copy_from_distribution(name)
    _copy_from_distribution("pyinstaller")  # the program's loader
    for place, _, _ in binaries:
        if package := LINUX_LIBRARIES.get(PurePath(place).name):
            shutil.copy(Path("/usr/share/doc", package, "copyright"), LICENCES / f"{package}.txt")


def _copy_from_distribution(name: str) -> None:
    texts = [
        f"==== {file}\n\n{Path(file.locate()).read_text('utf-8', 'replace')}"
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.upper().startswith(LICENCE_NAMES))
    ]
    if not texts:
        sys.exit(f"{name} would be bundled, but it comes with no licence.")
    (LICENCES / f"{name}.txt").write_text("\n\n".join(texts), "utf-8")


def _pythons_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for folder in folders:
        for licence in folder.glob("LICENSE*.txt"):
            return licence
    sys.exit(f"Python's licence is not in {folders[0]} or {folders[1]}.")
