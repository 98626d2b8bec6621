"""Keeps the tables playing on the processor's cores while the device learns."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from ai.doudizhu.master.model import Model
from ai.training.doudizhu.devices import Device
from ai.training.doudizhu.lessons import Turn
from ai.training.doudizhu.tables import Tables
from ai.weights import Array

THREADS = max((os.cpu_count() or 1) - 2, 1)  # Two cores are left to drive the device.


class LineUp(NamedTuple):
    line: Array
    by_role: list[int]
    rows: Array
    rows_by_role: list[int]


class SelfPlay:
    def __init__(self, device: Device, model: Model, tables: int, seed: int) -> None:
        self._device = device
        self._tables = Tables(model, tables, seed, device.allocate)
        self._parts = np.linspace(0, tables, THREADS + 1, dtype=int).tolist()
        self._threads = ThreadPoolExecutor(THREADS + 1)
        self._played: LineUp | None = None
        self._asking = self._threads.submit(self._ask)

    def take_turn(self, model: Model, temperature: float) -> tuple[Turn | None, int]:
        """Start a turn at every table. Returns the turn before, and how many games it ended."""
        device, asked, turn = self._device, self._asking.result(), None
        arrays = self._tables.turns.arrays
        ended = int(arrays["ended"].sum())
        if self._played:
            tensors = {name: device.put(array) for name, array in arrays.items()}
            turn = Turn(device.put(self._played.line), self._played.by_role, **tensors)
        scores = device.get(device.run("actor", device.put(asked.rows), asked.rows_by_role)[:, 0])
        self._tables.model, self._played = model, asked
        self._asking = self._threads.submit(self._play, scores, temperature)
        return turn, ended

    def _play(self, scores: Array, temperature: float) -> LineUp:
        self._share(partial(self._tables.play, scores, temperature))
        return self._ask()

    def _ask(self) -> LineUp:
        line_up = LineUp(*self._tables.line_up())
        self._share(self._tables.ask)
        return line_up

    def _share(self, work: Callable[[int, int], None]) -> None:
        list(self._threads.map(work, self._parts[:-1], self._parts[1:]))
