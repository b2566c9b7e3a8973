"""The few numbers that steer `strong` play at a table of each size."""

from functools import cache

from msgspec import Struct

from app.bots.council.fitted import fitted


class Tactics(Struct, frozen=True):
    standard: float
    """The least merit for which a Loyal player approves an expedition's first proposal."""
    lie_low: float
    """How often a conspirator lets the first expedition succeed."""
    bluff: float
    """How often a conspirator votes as a Loyalist would, when the game does not hang on it."""
    candour: float
    """How often the Oracle acts on what it sees, when the game does not hang on it."""


@cache
def fitted_tactics(players: int) -> Tactics:
    return Tactics(**fitted("tactics")[str(players)])
