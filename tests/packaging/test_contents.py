"""The bundle's filter, on the files of systems that the tests may never run on."""

import json
import posixpath
import re
from pathlib import PurePosixPath

import pytest

import contents
from product import HERE
from tests.packaging.list_wheels import LISTS

WHEELS = json.loads(LISTS.read_text())


def kept(system):
    return [place for place in WHEELS[system] if contents.is_wanted(place, place, "EXTENSION")]


def links_to(framework_binary):
    """Those that PyInstaller adds, each with its target."""
    binary = PurePosixPath(framework_binary)
    framework = binary.parents[2]
    return {
        binary.name: framework_binary,
        f"{framework}/Versions/Current": "A",
        f"{framework}/{binary.name}": f"Versions/Current/{binary.name}",
        f"{framework}/Resources": "Versions/Current/Resources",
    }


def test_a_frameworks_links_go_where_it_goes():
    frameworks = [place for place in WHEELS["macos"] if ".framework/" in place]
    wanted = set(kept("macos"))
    assert 0 < len(wanted.intersection(frameworks)) < len(frameworks)
    for binary in frameworks:
        for link, target in links_to(binary).items():
            assert contents.is_wanted(link, target, "SYMLINK") == (binary in wanted), link


@pytest.mark.parametrize("system", WHEELS)
def test_whatever_the_app_loads_has_all_that_it_links_to(system):
    by_name = {posixpath.basename(place): place for place in WHEELS[system]}
    wanted = kept(system)
    loaded = [p for p in wanted if "/plugins/" in p or re.match(r"PySide6/Qt[A-Z]", p)]
    assert any(re.search("qcocoa|qwindows", place) for place in loaded)
    assert any("mediaplugin" in place for place in loaded)
    for place in loaded:  # it grows
        for needed in map(by_name.get, WHEELS[system][place].split()):
            assert needed in wanted or needed.endswith("opengl32sw.dll"), f"{place} needs {needed}"
            if needed not in loaded:
                loaded.append(needed)


@pytest.mark.parametrize("system", WHEELS)
def test_nothing_that_is_only_under_the_gpl_is_kept(system):
    gpl_only = re.compile("Charts|DataVisualization|Graphs|Quick3D|VirtualKeyboard|HttpServer")
    assert any(map(gpl_only.search, WHEELS[system]))
    assert not [place for place in kept(system) if gpl_only.search(place)]


def test_the_notice_names_every_licence_that_lies_beside_it():
    folder = HERE / "licences"
    notice = (folder / "NOTICE.txt").read_text("utf-8")
    assert [file.name for file in folder.iterdir() if file.name not in notice] == ["NOTICE.txt"]
