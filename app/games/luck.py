"""Chance. Each draw has a key, under which it is found again after an undo."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol

_DRAW_BITS = 48


def draw_key(purpose: str, phase: str, seat: int) -> str:
    return f"{purpose}/{phase}/{seat}"


class Luck(Protocol):
    def roll(self, purpose: str, phase: str, seat: int, sides: int) -> int:
        """A whole number from 1 to `sides`, for this seat."""

    def choose(self, purpose: str, phase: str, among: Sequence[int]) -> int:
        """One of these seats."""


class RecordedLuck:
    """Repeats the `known` draws, and keeps new ones in `fresh` for the journal."""

    def __init__(self, source: Random, known: Mapping[str, int] | None = None) -> None:
        self._source = source
        self._known = known or {}
        self.fresh: dict[str, int] = {}

    def roll(self, purpose: str, phase: str, seat: int, sides: int) -> int:
        return self._draw(purpose, phase, seat) % sides + 1

    def choose(self, purpose: str, phase: str, among: Sequence[int]) -> int:
        return min(among, key=lambda seat: self._draw(purpose, phase, seat))

    def _draw(self, purpose: str, phase: str, seat: int) -> int:
        key = draw_key(purpose, phase, seat)
        if key in self._known:
            return self._known[key]
        if key not in self.fresh:
            self.fresh[key] = self._source.getrandbits(_DRAW_BITS)
        return self.fresh[key]
