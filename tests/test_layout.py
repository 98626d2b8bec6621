"""What import-linter's contracts in pyproject.toml cannot say."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import core
import desktop

APP = Path(desktop.__file__).parent
TREES = {
    path.relative_to(APP).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in APP.rglob("*.py")
}


def only_compiled_parts(graph, importer, imported):
    """grimp takes `from package import extension` for an import of the package itself."""
    folder = APP.parent.joinpath(*imported.split("."))
    details = graph.get_import_details(importer=importer, imported=imported)
    names = (
        name
        for each in details
        for name in each["line_contents"].partition("import ")[2].split(", ")
    )
    return all((folder / f"{name}.pyx").exists() for name in names)


def test_no_module_imports_itself_by_any_way_round():
    """import-linter compares siblings, and so misses a cycle through a package's own module."""
    graph = grimp.build_graph("ai", "core", "desktop", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for module, imported in imports.items():
        imported -= {other for other in imported if only_compiled_parts(graph, module, other)}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_folder_has_grown_far_past_fifteen_modules():
    """A Cython module counts once, with its declarations and its stub."""
    modules = {
        (path.parent, path.stem)
        for package in ("ai", "core", "desktop")
        for path in (APP.parent / package).rglob("*")
        if path.suffix in (".py", ".pyx", ".pxd") and path.stem != "__init__"
    }
    counts = Counter(folder for folder, _ in modules)
    assert {folder: count for folder, count in counts.items() if count > 18} == {}


def test_no_shared_screen_names_a_game():
    naming = {
        name
        for name, tree in TREES.items()
        if not name.startswith(("games/", "records/"))
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in core.GAMES
    }
    assert naming == set()
