"""Wraps the macOS app in a disk image, beside a link to drag it to."""

import platform
import shutil
import subprocess
from pathlib import Path

from product import DIST, MAC_APP, NAME, TITLE, VERSION, WORK

TREE = WORK / "dmg"


def build() -> Path:
    shutil.rmtree(TREE, ignore_errors=True)
    # Unlike a plain copy, ditto keeps all that the app's ad-hoc signature covers.
    subprocess.run(["ditto", MAC_APP, TREE / MAC_APP.name], check=True)
    (TREE / "Applications").symlink_to("/Applications")
    target = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    image = ["-volname", TITLE, "-srcfolder", str(TREE), "-fs", "HFS+", "-format", "ULMO"]
    subprocess.run(["hdiutil", "create", "-ov", *image, target], check=True)
    return target
