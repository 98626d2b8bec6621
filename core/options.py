"""What both games' house rules share: checking the options, presets, and a short text form."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from core.errors import Flaw, ImpossibleGame
from core.text import plain

CLASSIC = "classic"
_SWITCH_WORDS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@dataclass(frozen=True)
class Options:
    """A game's `HouseRules` extends this with its options, whose defaults are the classic game."""

    CHOICES: ClassVar[Mapping[str, Sequence[Any]]] = {}  # every option, and the values it may have
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {CLASSIC: {}}

    def __post_init__(self) -> None:
        for name, choices in self.CHOICES.items():
            value = getattr(self, name)
            if value not in choices or isinstance(value, bool) != isinstance(choices[0], bool):
                allowed = ", ".join(map(repr, choices))
                raise ImpossibleGame(Flaw.BAD_RULES, f"{name} is one of {allowed}, not {value!r}")
            object.__setattr__(self, name, choices[choices.index(value)])  # 4.0 is written as 4

    def __str__(self) -> str:
        """A preset's name, or else the options that are not classic: `seats=6 exact_call`."""
        classic = type(self)()
        values = {name: getattr(self, name) for name in self.CHOICES}
        return self.preset or " ".join(
            name if value is True else f"{name}={value}"
            for name, value in values.items()
            if value != getattr(classic, name)
        )

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules are, if any."""
        return next((name for name, rules in self.presets().items() if rules == self), None)

    def changed(self, **options: Any) -> Self:
        """With these options, and with whatever else has to change for them."""
        return replace(self, **options)

    @classmethod
    def presets(cls) -> dict[str, Self]:
        return {name: cls(**options) for name, options in cls.PRESETS.items()}

    @classmethod
    def given(cls, rules: object) -> Self:
        """Accepts these rules, their text, or None for the classic ones, and refuses all else."""
        if isinstance(rules, cls):
            return rules
        if rules is None or isinstance(rules, str):
            return cls.parse(rules or CLASSIC)
        raise ImpossibleGame(Flaw.BAD_RULES, f"{rules!r} are not the rules of this game")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads what `str` writes, and a preset with changes: `Perudo, seats = 6`."""
        if text in cls.PRESETS:
            return cls(**cls.PRESETS[text])
        rest = re.sub(r" ?= ?", "=", plain(text).lower())
        for name in (*cls.PRESETS, *cls.CHOICES):
            rest = re.sub(re.sub("[_-]", "[ _-]", name), name, rest)
        options: dict[str, Any] = {}
        for word in rest.split():
            name, _, value = word.partition("=")
            if word in cls.PRESETS:
                options |= cls.PRESETS[word]
            elif name in cls.CHOICES:
                spellings = _SWITCH_WORDS | {str(choice): choice for choice in cls.CHOICES[name]}
                options[name] = spellings.get(value or "on", value)
            else:
                known = ", ".join((*cls.PRESETS, *cls.CHOICES))
                raise ImpossibleGame(Flaw.BAD_RULES, f"{word!r} is none of {known}")
        return cls(**options)
