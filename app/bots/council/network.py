"""A small fitted network: how likely an act is, given its cues and its player's motive.

It answers once for each of a few styles of play, since some players hide and some do not.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, log1p
from operator import add, mul

from app.bots.council.acts import Act
from app.bots.council.motives import Motive

Row = Sequence[float]


class Network:
    """`cues` has a row for each hidden unit, and `styles` for each output; a bias ends each."""

    def __init__(self, cues: Sequence[Row], motives: dict[str, Row], styles: Sequence[Row]) -> None:
        self._cues, self._motives, self._styles = cues, motives, styles
        self._shift = cache(self._sum_motive)

    def sense(self, act: Act) -> Row:
        """The share of the work that is the same under every motive."""
        inputs = [*map(float, act.cues), 1.0]
        return [sum(map(mul, inputs, unit)) for unit in self._cues]

    def judge(self, sensed: Row, motive: Motive, yes: bool) -> Row:
        """The logarithm of the act's chance in each style."""
        hidden = [x if x > 0.0 else 0.0 for x in map(add, sensed, self._shift(motive))]
        hidden.append(1.0)
        sign = -1.0 if yes else 1.0
        return [-log1p(exp(sign * sum(map(mul, hidden, style)))) for style in self._styles]

    def _sum_motive(self, motive: Motive) -> Row:
        rows = [self._motives[name] for name in motive if name in self._motives]
        return [sum(column) for column in zip(*rows, strict=True)]
