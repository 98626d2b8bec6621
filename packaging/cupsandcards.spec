"""PyInstaller's recipe, for every system. build.py runs it."""

import json
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import icons
import licensing
from product import APP_ID, AUTHORS, HERE, LICENCES, MAC_APP, NAME, ROOT, TITLE, VERSION, WORK
from PyInstaller.utils.hooks import collect_data_files


def written(name, content):
    (WORK / name).write_bytes(content)
    return str(WORK / name)


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "LegalCopyright": f"Copyright {AUTHORS}. MIT licence.",
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*text) for text in texts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


modules = [*contents.modules(), *contents.QT_IMPORTS, *contents.FONT_PACKAGES]
fonts = [
    font
    for package in contents.FONT_PACKAGES
    for font in collect_data_files(package, includes=["**/*.ttf"], excludes=["**/*Italic*"])
]
found = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=contents.assets() + fonts,
    excludes=list(contents.EXCLUDED_MODULES),
    hookspath=[str(HERE / "hooks")],
    # As plain files, not inside the program, so that all of Qt for Python can be replaced.
    module_collection_mode={"PySide6": "py", "shiboken6": "py"},
)
binaries, data = contents.trimmed(found.binaries), contents.trimmed(found.datas)
licensing.gather([name for name, _, _ in found.pure], binaries)

# What the packaged self-test demands. The modules are those of the source, found or not.
files = sorted(Path(place).as_posix() for place, _, _ in binaries + data)
manifest = json.dumps({"modules": modules, "files": files}, indent=1).encode()
data.append(("manifest.json", written("manifest.json", manifest), "DATA"))

details = {}
if sys.platform == "win32":
    details = {"icon": written(f"{NAME}.ico", icons.ico()), "version": windows_details()}
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, **details
)
# A folder, not one file: it starts faster, and Qt's libraries can be replaced, as the LGPL asks.
folder = COLLECT(program, binaries, data, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(f"licences/{file.name}", str(file), "DATA") for file in LICENCES.iterdir()],
        name=MAC_APP.name,
        icon=written(f"{NAME}.icns", icons.icns()),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": ["en", "es", "zh-Hans"],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.4",  # that of Qt's frameworks
            "NSHumanReadableCopyright": f"Copyright {AUTHORS}. MIT licence.",
        },
    )
