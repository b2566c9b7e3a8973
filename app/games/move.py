"""A move, as the rules, the journal and scripts know it."""

from msgspec import Struct


class Move(Struct, frozen=True, array_like=True, gc=False):
    """`who` is a seat, or None for the clock and the moderator.

    `seats` are the players that the move names; none stands for "nobody".
    `hours` is for the verbs that take a time.
    """

    who: int | None
    verb: str
    seats: tuple[int, ...] = ()
    hours: float | None = None


def timeout(seat: int) -> Move:
    """A seat's timer ran out. Every game answers it with that seat's default."""
    return Move(None, "timeout", (seat,))
