import struct

import pytest

from assets import ASSETS
from assets.voices import VOICES, clip
from assets.voices.script import LANGUAGES, script
from desktop.launch import inventory
from desktop.ui import i18n

FILES = set((ASSETS / "voices").rglob("*.wav"))


def test_each_voice_has_the_clips_of_its_script_and_no_others():
    assert set(LANGUAGES) == set(i18n.LANGUAGES)
    assert {clip(it, v, call) for it in LANGUAGES for v in VOICES for call in script(it)} == FILES
    assert sum(file.stat().st_size for file in FILES) < 5_000_000


def test_every_clip_is_as_long_as_a_short_call():
    for file in FILES:
        (bytes_a_second,) = struct.unpack_from("<I", file.read_bytes(), 28)
        assert 0.2 < file.stat().st_size / bytes_a_second < 2, file


@pytest.mark.parametrize("kept", [None, 100])
def test_the_self_test_names_a_clip_that_is_missing_or_cut_short(monkeypatch, tmp_path, kept):
    spoiled, copy = clip("es", "man", "bomb"), tmp_path / "bomb.wav"
    if kept:
        copy.write_bytes(spoiled.read_bytes()[:kept])
    monkeypatch.setattr(inventory, "clip", lambda *it: copy if clip(*it) == spoiled else clip(*it))
    assert list(inventory._broken_voices()) == ["the voice es/man cannot say bomb"]


def test_the_self_test_has_qt_decode_a_voice(qapp, monkeypatch, tmp_path):
    assert list(inventory._undecoded_voice()) == []
    data = bytearray(clip("en", "man", "bomb").read_bytes())
    struct.pack_into("<H", data, 20, 0x55)  # the format: MP3, which only FFmpeg would read
    (foreign := tmp_path / "bomb.wav").write_bytes(data)
    monkeypatch.setattr(inventory, "clip", lambda *_: foreign)
    (problem,) = inventory._undecoded_voice()
    assert problem.startswith("Qt cannot decode a voice")
