"""Finding out, before Qt aborts over it, which system library is missing."""

import ctypes
import os
import sys

# Debian's and Ubuntu's package for each library that Qt needs on Linux.
CORE_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
PLATFORM_LIBRARIES = {"xcb": X11_LIBRARIES, "wayland": WAYLAND_LIBRARIES}


def what_qt_lacks(*, needs_display: bool) -> str:
    """A message for the terminal, or nothing if Qt can start.

    Without `needs_display`, a machine with no screen is given Qt's offscreen platform.
    """
    if sys.platform != "linux":
        return ""
    platform = os.environ.get("QT_QPA_PLATFORM") or _platform_for_screen()
    if not platform and not needs_display:
        platform = os.environ["QT_QPA_PLATFORM"] = "offscreen"
    needed = CORE_LIBRARIES | PLATFORM_LIBRARIES.get(platform or "xcb", {})
    if missing := [library for library in needed if not _loads(library)]:
        return (
            f"Cups & Cards needs system libraries that are missing: {', '.join(missing)}\n"
            "On Debian or Ubuntu, install them with:\n"
            f"  sudo apt install {' '.join(needed[library] for library in missing)}"
        )
    if not platform:
        return "Cups & Cards needs a desktop to show its window, and DISPLAY is not set."
    return ""


def _platform_for_screen() -> str:
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else ""


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
