"""The people at a shared table, and how a row's `players` holds them."""

from collections.abc import Sequence
from typing import NamedTuple

PERSON = ""  # in place of a bot's name, in a seat that a person took
_OWNER, _OTHER = "*", "@"  # what a person's entry begins with


class Person(NamedTuple):
    seat: int
    name: str  # that they go by at this table
    portrait: str
    key: str = ""  # of the player that they are; empty for a guest


People = tuple[Person, ...]  # the one whose records these are comes first


def led_by(people: People, owner: Person) -> People:
    return (owner, *sorted(person for person in people if person != owner))


def written(players: Sequence[str], people: People) -> list[str]:
    entries = list(players)
    for person in people:
        mark = _OWNER if person == people[0] else _OTHER
        entries[person.seat] = f"{mark}{person.key}/{person.portrait}/{person.name}"
    return entries


def read(entries: Sequence[str]) -> tuple[tuple[str, ...], People]:
    """The inverse of `written`, for a shared table. Raises `ValueError`."""
    people = {}
    for seat, entry in enumerate(entries):
        if entry[:1] in (_OWNER, _OTHER):
            key, portrait, name = entry[1:].split("/", 2)
            people[seat] = Person(seat, name, portrait, key)
    [owner] = (person for seat, person in people.items() if entries[seat][0] == _OWNER)
    players = tuple(PERSON if seat in people else bot for seat, bot in enumerate(entries))
    return players, led_by(tuple(people.values()), owner)
