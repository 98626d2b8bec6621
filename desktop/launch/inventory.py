"""Whether an installation is whole: the first half of the self-test."""

import json
import sys
from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import sha256
from importlib import import_module
from itertools import islice, product
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QTranslator, QUrl
from PySide6.QtGui import QFontInfo

import ai
import core
from ai.play import play_out
from assets.voices import VOICES, clip
from assets.voices.script import script
from desktop.records import GAME_SPECS, Slot
from desktop.shell.sound import audio_warnings_off, without_plugins
from desktop.ui import theme
from desktop.ui.i18n import LANGUAGES, catalogue

SAMPLE_DAY = date(2027, 1, 1)
PAST_THE_BIDDING = 5  # turns
DECODING_MILLISECONDS = 60_000  # only so that a stuck decoder ends


def bundle_folder() -> Path | None:
    """Where a packaged app's files are. None in a source install."""
    folder = getattr(sys, "_MEIPASS", None)
    return Path(folder) if folder else None


def missing_files() -> list[str]:
    """A problem for each file that the build put in a packaged app, and that has gone."""
    folder = bundle_folder() or Path()
    return [f"{name} is missing" for name in _manifest("files") if not (folder / name).exists()]


def broken_parts() -> list[str]:
    """Problems with what every installation must have: fonts, translations, voices, modules."""
    imports = _failed_imports(_manifest("modules"))
    return [*_broken_fonts(), *_broken_translations(), *_broken_voices(), *imports]


def broken_extras() -> list[str]:
    """Problems with the Masters and with sound, which a source install may be without."""
    problems = list(_failed_imports(["PySide6.QtMultimedia"])) or list(_undecoded_voice())
    for name, rules in core.GAMES.items():
        try:
            master = ai.make_bot(name, "master")
        except ai.Unavailable as error:
            problems.append(str(error))
        else:
            if not ai.is_available(name, "master"):
                problems.append(f"the {name} Master would not be offered")
            dealt = rules.begin(core.Start(seed="self-test"))
            list(islice(_positions(master, dealt), PAST_THE_BIDDING))
    return problems


def dailies_digest(day: date = SAMPLE_DAY) -> str:
    """A hash of a day's Dailies, played by bots in all seats. Every system must give the same."""
    digest = sha256()
    for name, profile in GAME_SPECS.items():
        rules = core.GAMES[name]
        for slot in (Slot.of(name, mode, day) for mode in profile.dailies):
            bot = ai.make_bot(name, slot.level)
            for hand in range(1, profile.daily_hands + 1):
                dealt = rules.begin(core.Start(seed=slot.new_seed(), hand=hand))
                for game in _positions(bot, dealt):
                    digest.update(f"{rules.write_move(game.moves[-1])} {game.reveal}\n".encode())
    return digest.hexdigest()[:16]


def _positions(bot: ai.Bot, game: core.Game) -> Iterator[core.Game]:
    """After each move of `bot`, which plays every seat."""
    return islice(play_out(game, [bot] * game.seats), 1, None)


def _manifest(section: str) -> list[str]:
    if not (folder := bundle_folder()):
        return []
    names: list[str] = json.loads((folder / "manifest.json").read_text("utf-8"))[section]
    return names


def _failed_imports(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        try:
            with audio_warnings_off():
                import_module(name)
        except ImportError as error:
            yield f"{name} cannot be loaded: {error}"


def _broken_fonts() -> Iterator[str]:
    for font in (theme.font(14), theme.font(14, serif=True)):
        if not QFontInfo(font).family().startswith(font.family()):
            yield f"the font {font.family()} cannot be loaded"


def _broken_translations() -> Iterator[str]:
    for code in LANGUAGES:
        if not QTranslator().load(catalogue(code)):
            yield f"the translation {code} cannot be loaded"


def _broken_voices() -> Iterator[str]:
    """Each clip is checked against its header's length."""
    for language, voice in product(LANGUAGES, VOICES):
        if lost := [it for it in script(language) if not _is_whole(clip(language, voice, it))]:
            yield f"the voice {language}/{voice} cannot say {', '.join(lost)}"


def _undecoded_voice() -> Iterator[str]:
    """By Qt's own WAV decoder, as in play. It needs no sound device."""
    with audio_warnings_off(), without_plugins():
        from PySide6.QtMultimedia import QAudioDecoder

        decoder = QAudioDecoder()
    decoder.setSource(QUrl.fromLocalFile(clip("en", VOICES[0], "bomb")))
    decoder.start()
    deadline = QDeadlineTimer(DECODING_MILLISECONDS)
    while not (decoder.bufferAvailable() or decoder.errorString() or deadline.hasExpired()):
        QCoreApplication.processEvents()
    if not any(bytes(decoder.read().constData() or b"")):
        yield f"Qt cannot decode a voice. {decoder.errorString()}"


def _is_whole(wav: Path) -> bool:
    data = wav.read_bytes() if wav.is_file() else b""
    return data[:8] == b"RIFF" + len(data[8:]).to_bytes(4, "little")
