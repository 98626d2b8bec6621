import numpy as np
import pytest

from ai import weights

ARRAYS = {"layer.0": np.arange(6, dtype=np.float16).reshape(2, 3), "steps": np.array(7)}


def test_arrays_come_back_as_saved(tmp_path):
    weights.save(tmp_path / "a.npz", ARRAYS)
    loaded = weights.load(tmp_path / "a.npz")
    assert loaded.keys() == ARRAYS.keys()
    for name, array in ARRAYS.items():
        np.testing.assert_array_equal(loaded[name], array, strict=True)


def test_a_failed_save_leaves_the_old_file(tmp_path):
    weights.save(tmp_path / "a.npz", ARRAYS)
    with pytest.raises(ValueError, match="pickle"):
        weights.save(tmp_path / "a.npz", {"objects": np.array([{}])})
    assert weights.load(tmp_path / "a.npz").keys() == ARRAYS.keys()


def test_pickled_objects_are_refused(tmp_path):
    np.savez(tmp_path / "a.npz", objects=np.array([{}]))
    with pytest.raises(ValueError, match="not a weights file"):
        weights.load(tmp_path / "a.npz")


@pytest.mark.parametrize("kept", [0, 10, 200])
def test_a_truncated_file_is_refused(tmp_path, kept):
    path = tmp_path / "a.npz"
    weights.save(path, ARRAYS)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(ValueError, match="not a weights file"):
        weights.load(path)
