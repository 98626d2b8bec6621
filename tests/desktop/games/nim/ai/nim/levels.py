from types import SimpleNamespace

LEVELS = {"easy": SimpleNamespace(choose=lambda view, chance: 1)}


def hints(view):
    return [view.left % 3 or 1]
