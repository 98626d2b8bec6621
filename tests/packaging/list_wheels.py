"""Remakes wheels.json from PySide6's wheels: `python -m tests.packaging.list_wheels WHEEL...`.

For each system it lists the binaries, each with those of the others that it names.
`pip download --no-deps --only-binary :all: --platform …` fetches another system's wheels.
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

LISTS = Path(__file__).with_name("wheels.json")
BINARY = re.compile(r"\.(dll|pyd|dylib|so)$|\.framework/Versions/A/\w+$")
NAMED = re.compile(rb"(?:@rpath/[\w./]*?|\0)(Qt\w+|[\w.-]+\.(?:dll|dylib))(?=\0)")


def main(wheels):
    systems = defaultdict(dict)
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            system = systems["macos" if "macosx" in wheel else "windows"]
            for place in filter(BINARY.search, archive.namelist()):
                if "/qml/" not in place:
                    found = NAMED.finditer(archive.read(place))
                    system[place] = {m[1].decode() for m in found if b"." in m[0]}
    for system in systems.values():
        names = {PurePosixPath(place).name for place in system}
        for place, named in system.items():
            system[place] = " ".join(sorted(named & names - {PurePosixPath(place).name}))
    LISTS.write_text(json.dumps(systems, indent=0, sort_keys=True) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
