"""The Linux bundle's launch beside the source's. It needs xdotool.

python3 run.py package --bundle-only
xvfb-run -s "-screen 0 1920x1200x24 -noreset" python -m tests.benchmarks.bundle
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from tests.benchmarks import size

LAUNCHES = size(9, 1)
BUNDLE = "build/packaging/cupsandcards/cupsandcards"


def until_shown(command, folder):
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # a player's source has bytecode
    start = time.perf_counter()
    with subprocess.Popen([*command, "--data-dir", folder], env=environment) as app:
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(app.pid)]
        while subprocess.run(search, capture_output=True).returncode and app.poll() is None:
            pass
        shown = time.perf_counter() - start
        if app.poll() is not None:
            sys.exit(f"{command} did not start")
        app.kill()
    return shown


def main(bundle=BUNDLE):
    commands = [bundle], [sys.executable, "-m", "desktop"]
    with tempfile.TemporaryDirectory() as folder:
        runs = [[until_shown(command, folder) for command in commands] for _ in range(LAUNCHES)]
    packaged, source = (1000 * median(times) for times in zip(*runs, strict=True))
    print(f"packaged {packaged:.0f} ms, source {source:.0f} ms, {packaged / source:.2f} times")


if __name__ == "__main__":
    main(*sys.argv[1:])
