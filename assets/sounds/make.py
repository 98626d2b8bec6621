"""Synthesises every sound effect: `python -m assets.sounds.make`.

A struck object is a sum of decaying sine waves, one for each of its modes; paper and air are
filtered noise. Tuned sounds share one pentatonic scale, so any two may overlap.
"""

import wave
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Modes = Iterable[tuple[float, float, float]]  # relative pitch, loudness and decay time

RATE = 24_000
LOUDNESS_WINDOW = 0.05  # seconds
AUDIBLE = 10 ** (-54 / 20)  # of a sound's peak; the tail is cut where it falls below this

DIE = ((1, 1, 1), (1.47, 0.6, 0.8), (2.09, 0.3, 0.5))
LEATHER = ((1, 1, 1), (1.9, 0.5, 0.7), (3.1, 0.3, 0.4))
TABLE = ((1, 1, 1), (1.59, 0.7, 0.7), (2.3, 0.5, 0.5), (3.6, 0.3, 0.3))
WOOD_BAR = ((1, 1, 1), (3.93, 0.16, 0.25), (9.2, 0.03, 0.1))
BELL = ((1, 1, 1), (1.004, 0.4, 1), (2.76, 0.18, 0.4), (5.4, 0.04, 0.2))
GONG = ((1, 1, 1), (1.52, 0.7, 0.9), (2.01, 0.6, 0.8), (2.74, 0.4, 0.6), (4.1, 0.2, 0.4))

D4, FS4, A4, B4 = 293.66, 369.99, 440.0, 493.88
D5, E5, FS5, A5, B5, D6 = 587.33, 659.26, 739.99, 880.0, 987.77, 1174.66


def clock(seconds: float) -> Signal:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds up signals, each starting at its own time."""
    placed = [np.pad(signal, (int(start * RATE), 0)) for start, signal in parts]
    total = np.zeros(max(map(len, placed)))
    for signal in placed:
        total[: len(signal)] += signal
    return total


def strike(modes: Modes, pitch: float, decay: float, contact: float = 0.0005) -> Signal:
    """An object hit once. A longer contact is a softer mallet."""
    t = clock(7 * decay)
    ringing = np.zeros_like(t)
    for ratio, loudness, life in modes:
        if ratio * pitch < RATE / 2:
            ringing += loudness * np.sin(2 * np.pi * ratio * pitch * t) * np.exp(-t / life / decay)
    return np.asarray(ringing * (1 - np.exp(-t / contact)))


def rustle(rng: Generator, pitch: float, rise: float, decay: float) -> Signal:
    """A breath of noise within about an octave of `pitch`."""
    t = clock(2 * rise + 7 * decay)
    octaves = np.log2(np.fft.rfftfreq(len(t), 1 / RATE).clip(1) / pitch)
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=len(t))) * np.exp(-(octaves**2)), len(t))
    envelope = (1 - np.exp(-((t / rise) ** 2))) * np.exp(-(t - rise).clip(0) / decay)
    return np.asarray(0.4 * noise / noise.std() * envelope)


def pluck(pitch: float, decay: float) -> Signal:
    """A zither string, plucked a fifth of the way along; its high partials die first."""
    partials = [(n, np.sin(n * np.pi / 5) / n**1.6, n**-0.7) for n in range(1, 10)]
    return strike(partials, pitch, decay, contact=0.002)


def near(rng: Generator, value: float, spread: float = 0.07) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def clack(rng: Generator, force: float) -> Signal:
    """A die hitting another die and the wall of the cup."""
    die = strike(DIE, near(rng, 1900, 0.25), 0.004, contact=0.0002)
    wall = strike(LEATHER, near(rng, 430, 0.15), 0.009)
    return force * mix((0, 0.7 * die), (0, 0.6 * wall), (0, 0.5 * rustle(rng, 2200, 0.0004, 0.002)))


def rattle(rng: Generator) -> Signal:
    """Five dice fly to one end of the cup and then the other."""
    strokes = enumerate((0.6, 0.9, 0.75, 1, 0.7))
    return mix(
        *(
            (0.11 * stroke + rng.uniform(0, 0.065), clack(rng, near(rng, force, 0.5)))
            for stroke, force in strokes
            for _die in range(5)
        )
    )


def slam(rng: Generator) -> Signal:
    """The cup lands on felt over wood, and the dice settle under it."""
    settling = [(near(rng, 0.028 * n, 0.2), clack(rng, 0.5 * 0.7**n)) for n in range(1, 6)]
    return mix(
        (0, 0.65 * strike(TABLE, near(rng, 130), 0.04, contact=0.0015)),
        (0, 0.9 * strike(LEATHER, near(rng, 310), 0.018)),
        (0, 0.8 * rustle(rng, 800, 0.001, 0.012)),
        *settling,
    )


def deal(rng: Generator) -> Signal:
    """One card slides off the pack and flicks free."""
    return mix(
        (0, 0.5 * rustle(rng, near(rng, 2400, 0.15), 0.018, 0.014)),
        (near(rng, 0.032, 0.2), rustle(rng, near(rng, 1400, 0.15), 0.001, 0.005)),
    )


def play(rng: Generator) -> Signal:
    """Cards sweep in and are slapped on the felt."""
    return mix(
        (0, 0.25 * rustle(rng, near(rng, 2000), 0.025, 0.015)),
        (0.035, rustle(rng, near(rng, 1300, 0.15), 0.0008, 0.011)),
        (0.035, 0.4 * strike(TABLE, near(rng, 170), 0.018, contact=0.0015)),
    )


def select(rng: Generator) -> Signal:
    """A fingernail on the edge of a card."""
    edge = rustle(rng, 2200, 0.0005, 0.003)
    return mix((0, 0.6 * edge), (0, strike(DIE, near(rng, 900), 0.005)))


def knock(rng: Generator) -> Signal:
    """Two raps of a knuckle: the table's sign for a pass."""
    pitch = near(rng, 230)
    rap = mix((0, strike(TABLE, pitch, 0.016, 0.001)), (0, 0.3 * rustle(rng, 900, 0.001, 0.004)))
    return mix((0, rap), (near(rng, 0.11), 0.7 * rap))


def count(rng: Generator) -> Signal:
    note = strike(WOOD_BAR, A5, near(rng, 0.04, 0.2), contact=0.001)
    return mix((0, note), (0, 0.2 * rustle(rng, 1500, 0.0005, 0.003)))


def bomb(rng: Generator) -> Signal:
    """A great drum, whose pitch sags as the skin relaxes, and a gong behind it."""
    t = clock(1.0)
    phase = 2 * np.pi * np.cumsum(62 + 90 * np.exp(-t / 0.045)) / RATE
    skin = (
        (np.sin(phase) + 0.5 * np.sin(2.3 * phase)) * (1 - np.exp(-t / 0.002)) * np.exp(-t / 0.13)
    )
    gong = strike(GONG, D4 / 2, 0.22, contact=0.015)
    return mix((0, skin), (0, 1.2 * rustle(rng, 420, 0.003, 0.09)), (0.01, 0.3 * gong))


def alarm(_rng: Generator) -> Signal:
    """A small counter bell, rung twice."""
    return mix((0, strike(BELL, B5, 0.08, 0.002)), (0.15, 0.9 * strike(BELL, B5, 0.13, 0.002)))


def flourish(rng: Generator) -> Signal:
    """A sweep up the zither."""
    notes = enumerate((A4, B4, D5, E5, FS5, A5, B5, D6))
    sweep = [(0.038 * n, (0.5 + n / 14) * pluck(pitch, 0.11)) for n, pitch in notes]
    return mix(*sweep, (0, 0.08 * rustle(rng, 2600, 0.2, 0.07)))


def win(_rng: Generator) -> Signal:
    rise = [(0.1 * n, pluck(pitch, 0.16)) for n, pitch in enumerate((A4, D5, E5, FS5))]
    chord = [(0.46 + 0.018 * n, 0.7 * pluck(pitch, 0.25)) for n, pitch in enumerate((D4, D5, A5))]
    return mix(*rise, *chord, (0.5, 0.1 * strike(BELL, D6, 0.24, 0.002)))


def loss(_rng: Generator) -> Signal:
    """Three notes stepping down: a shrug, not a scolding."""
    notes = ((0, FS4, 0.12), (0.17, D4, 0.12), (0.36, B4 / 2, 0.22))
    return mix(*((start, pluck(pitch, decay)) for start, pitch, decay in notes))


# Each sound's recipe, number of takes and loudness in dBFS. The commoner, the quieter.
SOUNDS: dict[str, tuple[Callable[[Generator], Signal], int, float]] = {
    "select": (select, 3, -30),
    "deal": (deal, 4, -28),
    "pass": (knock, 3, -23),
    "play": (play, 4, -22),
    "count": (count, 2, -22),
    "rattle": (rattle, 3, -21),
    "slam": (slam, 3, -15),
    "alarm": (alarm, 1, -19),
    "flourish": (flourish, 1, -18),
    "loss": (loss, 1, -18),
    "win": (win, 1, -15),
    "bomb": (bomb, 1, -11),
}


def master(signal: Signal, loudness: float) -> Signal:
    """Trims the tail, fades it out and sets the level of the loudest moment."""
    audible = np.flatnonzero(np.abs(signal) > AUDIBLE * np.abs(signal).max())
    signal = signal[: audible[-1]]
    signal = signal * np.linspace(8, 0, len(signal)).clip(max=1)
    window = int(LOUDNESS_WINDOW * RATE)
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window) / window).max())
    return np.asarray(signal * 10 ** (loudness / 20) / loudest)


def make(folder: Path) -> None:
    for name, (recipe, takes, loudness) in SOUNDS.items():
        for take in range(1, takes + 1):
            signal = master(recipe(np.random.default_rng([take, *name.encode()])), loudness)
            with wave.open(str(folder / f"{name}-{take}.wav"), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(RATE)
                file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    make(Path(__file__).parent)
