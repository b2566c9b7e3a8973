"""From each seat's own evidence to its chances, over every deal with the right numbers."""

from collections.abc import Sequence
from typing import NamedTuple

_UNLIKELY = 1e-9
"""Stands for "impossible", so that evidence which contradicts itself still gives an answer."""


class Belief(NamedTuple):
    """Each seat's chance of being a wolf, and of being the Virus."""

    wolf: tuple[float, ...]
    virus: tuple[float, ...]

    def foe(self, seat: int) -> float:
        return self.wolf[seat] + self.virus[seat]


class Odds:
    """How well being Town, a wolf or the Virus would explain what each seat was seen to do."""

    def __init__(self, roster: Sequence[str], wolves: int) -> None:
        self._wolves = wolves
        self._viruses = roster.count("virus")
        self.town = [1.0] * len(roster)
        self.wolf = [1.0] * len(roster)
        self.virus = [1.0] * len(roster)

    def settle(self, seat: int, side: str) -> None:
        self.town[seat] = 1.0 if side == "town" else _UNLIKELY
        self.wolf[seat] = 1.0 if side == "wolves" else _UNLIKELY
        self.virus[seat] = 1.0 if side == "virus" else _UNLIKELY

    def rule_out(self, seat: int, side: str) -> None:
        (self.wolf if side == "wolves" else self.virus)[seat] *= _UNLIKELY

    def weigh(self, seat: int, wolf: float = 1.0, virus: float = 1.0) -> None:
        self.wolf[seat] *= wolf
        self.virus[seat] *= virus

    def belief(self) -> Belief:
        """Exact: a deal weighs the product of its seats' odds."""
        seats = list(zip(self.town, self.wolf, self.virus, strict=True))
        before = self._sums(seats)
        after = self._sums(seats[::-1])[::-1]
        total = before[-1][self._viruses][self._wolves]

        def others(seat: int, wolves: int, viruses: int) -> float:
            left, right = before[seat], after[seat + 1]
            return sum(
                left[v][w] * right[viruses - v][wolves - w]
                for v in range(viruses + 1)
                for w in range(wolves + 1)
            )

        wolves, viruses = self._wolves, self._viruses
        return Belief(
            tuple(o * others(s, wolves - 1, viruses) / total for s, o in enumerate(self.wolf)),
            tuple(o * others(s, wolves, viruses - 1) / total for s, o in enumerate(self.virus)),
        )

    def _sums(self, seats: list[tuple[float, float, float]]) -> list[list[list[float]]]:
        """`[n][v][w]` is the weight of all ways to put v Viruses and w wolves in n seats."""
        clean, viral = [1.0] + [0.0] * self._wolves, [0.0] * (self._wolves + 1)
        sums = [[clean, viral]]
        for town, wolf, virus in seats:
            viral = [
                town * same + wolf * fewer + virus * without
                for same, fewer, without in zip(viral, [0.0, *viral], clean, strict=False)
            ]
            clean = [
                town * same + wolf * fewer
                for same, fewer in zip(clean, [0.0, *clean], strict=False)
            ]
            sums.append([clean, viral])
        return sums
