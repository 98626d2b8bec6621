"""Wraps the Windows bundle in an installer. It runs on Linux too, for a bundle made under wine."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from product import BUNDLE, DIST, HERE, NAME, VERSION, WORK

USUAL_TARGET = "x86-unicode"  # the only one in NSIS's own Windows release


def compiler() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return (
        shutil.which("makensis")
        or shutil.which("makensis", path=usual)
        or sys.exit("Building the installer needs NSIS 3: winget install NSIS.NSIS")
    )


def build(quick: bool, target: str = USUAL_TARGET) -> Path:
    DIST.mkdir(exist_ok=True)
    installer = DIST / f"{NAME}-{VERSION}-windows-x64-setup.exe"
    values = {
        "BUNDLE": BUNDLE,
        "COMPRESSOR": "zlib" if quick else "lzma",
        "ICON": WORK / f"{NAME}.ico",
        "INSTALLER": installer,
        "TARGET": target,
        "VERSION": VERSION,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    script = HERE / "windows" / "installer.nsi"
    options = ["-V2", "-INPUTCHARSET", "UTF8"]
    subprocess.run([compiler(), *options, *definitions, script], check=True)
    return installer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less")
    parser.add_argument("--target", default=USUAL_TARGET, help="the installer's own architecture")
    build(**vars(parser.parse_args()))
