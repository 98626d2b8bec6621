import wave
from pathlib import Path

import numpy as np
import pytest

from assets.sounds import make

FOLDER = Path(make.__file__).parent
FILES = sorted(FOLDER.glob("*.wav"))


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_the_files_are_what_the_script_makes(tmp_path):
    make.make(tmp_path)
    assert {file.name for file in tmp_path.iterdir()} == {file.name for file in FILES}
    for file in FILES:
        assert np.allclose(samples(file), samples(tmp_path / file.name), atol=1e-3), file.name


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_sound_neither_clips_nor_clicks_nor_hisses(file):
    sound = samples(file)
    power = np.abs(np.fft.rfft(sound)) ** 2
    treble = np.fft.rfftfreq(len(sound), 1 / make.RATE) > 6000
    assert 0.05 < np.abs(sound).max() < 0.95
    assert sound[0] == sound[-1] == 0
    assert power[treble].sum() < 0.05 * power.sum()
