"""Data that is measured with the models and shipped. `python -m ai.training.remake` remakes it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypeAlias

from ai.provenance import Sources

MADE_FROM = "made from"

Results: TypeAlias = dict[str, Any]  # of measurements, by name, as JSON can hold them
Measurements: TypeAlias = dict[str, Callable[[], Any]]  # each can be sent to another process


@dataclass(frozen=True)
class Derived(ABC):
    """One game's part of a file. The file names the sources that the part was made from."""

    name: ClassVar[str]

    game: str
    file: Path

    @abstractmethod
    def sources(self) -> Sources:
        """What it would be made from now."""

    @abstractmethod
    def measurements(self) -> Measurements:
        """All that it is made of, at the shipped sizes."""

    def is_stale(self) -> bool:
        results, made_from = self.load()
        return made_from != self.sources() or not results.keys() >= self.measurements().keys()

    def update(self, fresh: Results) -> None:
        """Keeps these results beside the others. It names its sources only if all are of them."""
        (kept, made_from), sources = self.load(), self.sources()
        if made_from == sources:
            self.save(kept | fresh, sources)
        elif fresh.keys() >= self.measurements().keys():
            self.save(fresh, sources)
        else:
            self.save(kept | fresh, {})

    def load(self) -> tuple[Results, Sources]:
        section = read_json(self.file).get(self.game, {})
        return self.results_in(section), section.get(MADE_FROM, {}).get(self.name, {})

    def save(self, results: Results, made_from: Sources) -> None:
        whole = read_json(self.file)
        section = whole.setdefault(self.game, {})
        section.setdefault(MADE_FROM, {})[self.name] = made_from
        section |= self.entries_for(results)
        write_json(self.file, whole)

    def results_in(self, section: dict[str, Any]) -> Results:
        """From the game's section of the file."""
        return dict(section.get(self.name, {}))

    def entries_for(self, results: Results) -> dict[str, Any]:
        """For the game's section of the file."""
        return {self.name: results}


def read_json(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_text("utf-8"))) if file.exists() else {}


def write_json(file: Path, content: dict[str, Any]) -> None:
    """In one step, so that an interruption leaves the old file whole."""
    unfinished = file.with_name(file.name + ".part")
    unfinished.write_text(json.dumps(content) + "\n", "utf-8")
    unfinished.replace(file)
