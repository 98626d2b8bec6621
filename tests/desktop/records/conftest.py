import pytest

from tests.desktop.records.helpers import Clock, open_store


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def launch(tmp_path, clock):
    """Opens a store in a named folder, and closes it after the test."""
    stores = []

    def launch(name="here"):
        stores.append(open_store(tmp_path / name, clock))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()
