import shutil
from dataclasses import dataclass
from hashlib import sha256

import pytest

from ai import coach, provenance, weights
from ai.coach import editions
from ai.derived import Derived
from ai.training.remake import PARTS, main, remake
from assets import ASSETS


@pytest.mark.parametrize("part", PARTS, ids=lambda part: f"{part.game} {part.name}")
def test_the_shipped_data_was_made_from_the_shipped_models(part):
    assert not part.is_stale(), f"run `python -m ai.training.remake {part.game}`"


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """A copy whose models may be changed."""
    shutil.copytree(ASSETS / "models", tmp_path / "models")
    monkeypatch.setattr(provenance, "ASSETS", tmp_path)
    return tmp_path


def sources_and_editions():
    found = {f"{part.game} {part.name}": part.sources() for part in PARTS}
    return found | {game: coach.edition.__wrapped__(game) for game in ("dice", "doudizhu")}


def changed_since(before):
    return {name for name, now in sources_and_editions().items() if now != before[name]}


@pytest.mark.parametrize(
    ("file", "changed"),
    [
        ("dice.npz", "dice, dice course, dice accuracy, dice ladder"),
        ("dice-duels.npz", "dice, dice course, dice accuracy, dice ladder"),
        (
            "doudizhu.npz",
            "doudizhu, doudizhu course, doudizhu accuracy, doudizhu ladder",
        ),
    ],
)
def test_a_new_model_outdates_what_rests_on_it_and_nothing_else(assets, file, changed):
    before = sources_and_editions()
    (assets / "models" / file).write_bytes(b"another model")
    assert changed_since(before) == set(changed.split(", "))
    with pytest.raises(SystemExit, match=f"Stale: .*{changed.split(', ')[-1]}"):
        main(["--check"])


def test_new_grading_outdates_the_coach(assets, monkeypatch):
    before = sources_and_editions()
    monkeypatch.setitem(editions.GRADING, "dice", editions.GRADING["dice"] + 1)
    changed = changed_since(before)
    assert changed >= {"dice", "dice accuracy"} and "doudizhu" not in changed


def test_a_model_is_named_by_its_sha256():
    content = weights.shipped("doudizhu").read_bytes()
    named = {"doudizhu.npz": sha256(content).hexdigest()[:12]}
    assert provenance.of_classic_models("doudizhu") == named
    assert provenance.of_models("doudizhu").items() > named.items()


@dataclass(frozen=True)
class Copies(Derived):
    """Its measurements read the files `a` and `b`, and its model is the file `model`."""

    name = "copies"

    def sources(self):
        return {"model": (self.file.parent / "model").read_text()}

    def measurements(self):
        return {name: (self.file.parent / name).read_text for name in "ab"}


@pytest.fixture
def part(tmp_path):
    part = Copies("dice", tmp_path / "copies.json")
    part.save({"a": "old", "b": "old", "dropped": "old"}, {"model": "1"})
    for name, text in {"model": "2", "a": "first try"}.items():
        (tmp_path / name).write_text(text)
    return part


@pytest.mark.parametrize(("model", "a"), [("2", "first try"), ("3", "second try")])
def test_a_broken_run_changes_nothing_and_resumes_only_with_its_model(part, tmp_path, model, a):
    before = part.load()
    with pytest.raises(FileNotFoundError):
        remake(part, tmp_path / "work")
    assert part.load() == before and part.is_stale()
    for name, text in {"model": model, "a": "second try", "b": "second try"}.items():
        (tmp_path / name).write_text(text)
    remake(part, tmp_path / "work")
    assert part.load() == ({"a": a, "b": "second try"}, {"model": model})
    assert not part.is_stale() and not any((tmp_path / "work").iterdir())


def test_a_part_that_is_only_half_remade_names_no_model(part):
    part.update({"a": "new"})
    assert part.load() == ({"a": "new", "b": "old", "dropped": "old"}, {})
    part.update({"a": "new", "b": "new"})
    part.update({"b": "newer"})
    assert part.load() == ({"a": "new", "b": "newer"}, {"model": "2"})
