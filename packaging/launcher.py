"""Where a packaged app starts."""

import os
import sys
import traceback
from contextlib import suppress

PARENT_PROCESS = -1


def borrow_terminal() -> None:
    """A Windows program with no console prints nowhere unless it joins that of its caller."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS)
        with suppress(OSError):
            sys.stdout = sys.stdout or open("CONOUT$", "w", 1, "utf-8")  # noqa: PTH123, SIM115
            sys.stderr = sys.stderr or sys.stdout


def hide_bundle_from_children() -> None:
    """A file manager that the app starts must not load the bundle's Qt in place of its own."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original


def launch() -> int:
    if sys.platform == "linux":
        hide_bundle_from_children()
    if sys.argv[1:]:
        borrow_terminal()
    try:
        from desktop.cli import main

        return main()
    except Exception:
        if "--self-test" not in sys.argv:
            raise
        traceback.print_exc()  # PyInstaller would show it in a dialog, and wait
        return 1


if __name__ == "__main__":
    sys.exit(launch())
