"""Wraps the Linux bundle in a Debian package."""

import hashlib
import os
import re
import runpy
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from string import Template

import icons
from product import APP_ID, AUTHORS, BUNDLE, DIST, HERE, NAME, ROOT, SVG_ICON, VERSION, WORK

TREE = WORK / "deb"
ICON_SIZES = (32, 48, 64, 128, 256)
_PREFLIGHT = runpy.run_path(str(ROOT / "desktop" / "launch" / "preflight.py"))
GLIBC = re.compile(r"ld-linux|lib(c|m|dl|rt|util|pthread|resolv)\.so")
# The package of every other library that a bundle may leave to the system.
PACKAGES: dict[str, str] = {
    **_PREFLIGHT["CORE_LIBRARIES"],
    **_PREFLIGHT["X11_LIBRARIES"],
    **_PREFLIGHT["WAYLAND_LIBRARIES"],
    "libbrotlicommon.so.1": "libbrotli1",
    "libexpat.so.1": "libexpat1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libpulse.so.0": "libpulse0",
    "libstdc++.so.6": "libstdc++6",
    "libva-drm.so.2": "libva-drm2",
    "libva.so.2": "libva2",
    "libxcb.so.1": "libxcb1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}


def build(quick: bool) -> Path:
    os.umask(0o022)
    architecture = _output("dpkg", "--print-architecture").strip()
    shutil.rmtree(TREE, ignore_errors=True)
    _lay_out_program()
    _lay_out_menu_entry()
    _describe(architecture)
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", TREE], check=True)
    target = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    packing = ["-Zgzip", "-z1"] if quick else ["-Zxz"]
    _output("dpkg-deb", "--root-owner-group", *packing, "--build", TREE, target)
    return target


def dependencies(headers: str, bundled: set[str]) -> list[str]:
    """From what `objdump -p` says of the bundle's binaries, so that none can be forgotten."""
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) - bundled
    needed = {library for library in needed if not GLIBC.match(library)}
    if unknown := needed - PACKAGES.keys():
        raise SystemExit(f"Needed, but not bundled or in any known package: {sorted(unknown)}")
    glibc = max(map(int, re.findall(r" GLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted({PACKAGES[library] for library in needed})]


def _lay_out_program() -> None:
    shutil.copytree(BUNDLE, TREE / "usr/lib" / NAME, symlinks=True)
    for library in _libraries(TREE):
        library.chmod(0o644)
    _place(f"usr/bin/{NAME}").symlink_to(f"../lib/{NAME}/{NAME}")
    others = f"\nThe licences of the libraries and fonts are in /usr/lib/{NAME}/licences.\n"
    _place(f"usr/share/doc/{NAME}/copyright").write_text((ROOT / "LICENSE").read_text() + others)


def _lay_out_menu_entry() -> None:
    _fill(f"{NAME}.desktop", f"usr/share/applications/{NAME}.desktop")
    today = f"{datetime.now(UTC):%Y-%m-%d}"
    _fill("metainfo.xml", f"usr/share/metainfo/{APP_ID}.metainfo.xml", id=APP_ID, date=today)
    shutil.copy(SVG_ICON, _place(f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg"))
    for size in ICON_SIZES:
        icon = _place(f"usr/share/icons/hicolor/{size}x{size}/apps/{NAME}.png")
        icon.write_bytes(icons.png(size))


def _describe(architecture: str) -> None:
    files = sorted(path for path in TREE.rglob("*") if path.is_file() and not path.is_symlink())
    libraries = _libraries(BUNDLE)
    headers = _output("objdump", "-p", BUNDLE / NAME, *libraries)
    _fill(
        "control",
        "DEBIAN/control",
        architecture=architecture,
        maintainer=f"{AUTHORS} <{os.environ.get('DEBEMAIL', f'{NAME}@example.invalid')}>",
        kibibytes=sum(file.stat().st_size for file in files) // 1024,
        depends=", ".join(dependencies(headers, {library.name for library in libraries})),
    )
    sums = (
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(TREE)}\n"
        for file in files
    )
    _place("DEBIAN/md5sums").write_text("".join(sums))


def _libraries(folder: Path) -> list[Path]:
    return [*folder.rglob("*.so"), *folder.rglob("*.so.*")]


def _fill(template: str, place: str, **values: object) -> None:
    text = Template((HERE / "linux" / template).read_text("utf-8"))
    _place(place).write_text(text.substitute(values, version=VERSION), "utf-8")


def _place(path: str) -> Path:
    (TREE / path).parent.mkdir(parents=True, exist_ok=True)
    return TREE / path


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, env=os.environ | {"LC_ALL": "C"})
