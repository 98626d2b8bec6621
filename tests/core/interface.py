"""Describes the public interface. Run at a release, it rewrites what later ones are held to:

python tests/core/interface.py > tests/core/cases/released-interface.json
"""

import inspect
import json
from enum import Enum
from importlib import import_module

PACKAGES = ("core", "core.dice", "core.doudizhu", "ai")


def parameters(function):
    """Each as `name`, after `*` if it is keyword-only and before `=` if it has a default."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + name + "=" * (each.default is not each.empty)
        for name, each in inspect.signature(function).parameters.items()
    ]


def describe(name, thing):
    """Pairs of a dotted name and its parameters, or None for what is not called."""
    if inspect.isfunction(inspect.unwrap(thing)):
        yield name, parameters(thing)
    elif not inspect.isclass(thing):
        yield name, None
    else:
        plain = not issubclass(thing, Enum | Exception) and "_is_protocol" not in vars(thing)
        yield name, parameters(thing) if plain else None
        for member in {**vars(thing), **getattr(thing, "__annotations__", {})}:
            if not member.startswith("_"):
                yield from describe(f"{name}.{member}", getattr(thing, member, None))


def interface():
    return {
        name: described
        for package in map(import_module, PACKAGES)
        for export in package.__all__
        for name, described in describe(f"{package.__name__}.{export}", getattr(package, export))
    }


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(found)}" for name, found in interface().items())
    print("{", ",\n".join(lines), "}", sep="\n")
