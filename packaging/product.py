"""Names and places that every step of a build shares."""

import runpy
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "packaging"
DIST = ROOT / "dist"

NAME = "cupsandcards"
TITLE = "Cups & Cards"
AUTHORS = "The Cups & Cards authors"
APP_ID = "org.cupsandcards.CupsAndCards"
VERSION: str = runpy.run_path(str(ROOT / "desktop" / "__init__.py"))["__version__"]

BUNDLE = WORK / NAME
MAC_APP = WORK / f"{TITLE}.app"
LICENCES = WORK / "licences"
SVG_ICON = ROOT / "assets" / "art" / "app.svg"
