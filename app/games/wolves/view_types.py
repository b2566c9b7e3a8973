"""The shapes of Spirit Wolves' views."""

from msgspec import Struct

from app.games.view import Board, Own


class Death(Struct, frozen=True):
    """`cause` is lynch, attack, virus, removed or killed. `role` is None while it is hidden."""

    who: int
    cause: str
    phase: str
    number: int
    role: str | None


class Vote(Struct, frozen=True):
    """A `target` of None is a vote for no lynch."""

    voter: int
    target: int | None


class PastDay(Struct, frozen=True):
    """The votes as a day ended. `chosen` is whom they fell on, who may have survived."""

    number: int
    votes: tuple[Vote, ...]
    chosen: int | None


class Result(Struct, frozen=True):
    """A private result. `what` is sense, check, track, watch, shaman or sick.

    `verdict` answers a sense (wolf, not_wolf) or a check (a role).
    """

    night: int
    to: int
    what: str
    about: int | None = None
    verdict: str | None = None
    visited: tuple[int, ...] = ()
    visitors: tuple[int, ...] = ()


class WolvesBoard(Board, frozen=True, kw_only=True, tag="wolves"):
    """`phase` is deal, day, night, dawn (the round of notes before day `number`) or over.

    The day runs from game hour `day_began` to `day_ends`. `majority` votes lynch at once.
    `roster` is the public list of roles, in which a random seat is "random".
    """

    number: int
    hour: float
    day_began: float
    day_ends: float
    roster: tuple[str, ...]
    house_rules: tuple[str, ...]
    alive: tuple[int, ...]
    majority: int
    votes: tuple[Vote, ...]
    days: tuple[PastDay, ...]
    deaths: tuple[Death, ...]


class WolvesOwn(Own, frozen=True, kw_only=True, tag="wolves"):
    """`pack` pairs each wolf with a role, and `proposals` with a target; both are for wolves."""

    pack: tuple[tuple[int, str], ...]
    proposals: tuple[tuple[int, int | None], ...]
    results: tuple[Result, ...]
    shots: int
    bypass: bool
