"""Remakes licences/Qt-third-party.txt: `python packaging/qt_notices.py QTBASE QTSVG QTMULTIMEDIA`.

The arguments are Qt's unpacked sources, since its wheels say nothing of the works inside them.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from product import HERE


def notices(module: Path) -> Iterator[str]:
    for file in sorted(module.glob("src/**/qt_attribution.json")):
        for work in _listed(json.loads(file.read_text("utf-8"), strict=False)):
            if work["Id"].startswith("ffmpeg"):  # which no bundle holds
                continue
            named = _listed(work.get("LicenseFiles") or work.get("LicenseFile"))
            standard = re.findall(r"(?!(?:AND|OR|WITH)\b)\b[\w.:-]+", work.get("LicenseId", ""))
            licences = [file.parent / name for name in named] or [
                module / "LICENSES" / f"{name}.txt" for name in standard
            ]
            holders = _listed(work.get("Copyright"))
            holders += [_read(file.parent / name) for name in _listed(work.get("CopyrightFile"))]
            heading = f"==== {work['Name']} ({work['License']})"
            yield "\n\n".join([heading, "\n".join(holders), *map(_read, licences)])


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace").strip()


def main(modules: list[Path]) -> None:
    found = [notice for module in modules for notice in notices(module)]
    if not found:
        sys.exit(__doc__)
    origin = f"The works of others in {', '.join(module.name for module in modules)}."
    text = "\n\n\n".join([origin, *found])
    (HERE / "licences" / "Qt-third-party.txt").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
