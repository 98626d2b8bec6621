"""Installs Cups & Cards into .venv beside this file, then starts, tests or packages it.

python3 run.py [--data-dir DIR]    play
python3 run.py test [PYTEST ARGS]  lint, types, layers and tests
python3 run.py package             build this system's installers into dist/
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
BIN = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
BUILD_INPUTS = (
    "pyproject.toml",
    "constraints.txt",
    "setup.py",
    "ai/**/*.p[yx][xd]",
    "ai/**/*.[ch]",
)


def run(*command: object, folder: Path | None = ROOT) -> None:
    if status := subprocess.call([str(part) for part in command], cwd=folder):
        sys.exit(status)


def install(extra: str) -> None:
    """Does nothing unless the dependencies or the compiled engine's sources have changed."""
    inputs = sorted(path for pattern in BUILD_INPUTS for path in ROOT.glob(pattern))
    content = b"".join(path.read_bytes() for path in inputs if path.suffix != ".pyd")
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    fingerprint = hashlib.sha256(bytes(ROOT) + content).hexdigest()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    print("Installing into .venv. The first time takes a few minutes.", flush=True)
    if not any(BIN.glob("pip*")):
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    target = f".[{extra}]" if extra else "."
    run(PYTHON, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "--editable", target)
    stamp.write_text(fingerprint)


def main(arguments: list[str]) -> None:
    command, *rest = arguments or [""]
    install(command if command in ("test", "package") else "")
    if command == "test":
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run(BIN / "lint-imports")
        run(PYTHON, "-m", "pytest", *rest)
    elif command == "package":
        run(PYTHON, ROOT / "packaging" / "build.py", *rest)
    else:
        run(PYTHON, "-P", "-m", "desktop", *arguments, folder=None)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Cups & Cards needs Python 3.11 or newer.")
    main(sys.argv[1:])
