"""The comparison that the installers' checks make after an upgrade."""

import pytest

import upgrade
from desktop.records.opening import open_store
from desktop.records.transfer import export, importing

BEFORE = upgrade.read(upgrade.PLAYED)


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    store = open_store(folder)
    importing.import_json(store, upgrade.PLAYED)
    export.write_json(store, folder / "after.json")
    store.close()
    return upgrade.read(folder / "after.json")


def test_whole_records_pass(after):
    assert list(upgrade.losses(BEFORE, after)) == []
    assert list(upgrade.losses(after, after)) == []  # a check with no earlier release


@pytest.mark.parametrize("kind", ["games", "tables", "settings", "ratings", "achievements"])
def test_a_lost_row_is_named(after, kind):
    assert len(list(upgrade.losses(BEFORE, after | {kind: after[kind][1:]}))) == 1


def test_a_changed_rating_is_named(after):
    first, *rest = after["ratings"]
    changed = after | {"ratings": [first | {"after": first["after"] + 1}, *rest]}
    (loss,) = upgrade.losses(BEFORE, changed)
    assert loss.startswith("ratings:")
