"""A game of Council at one moment.

`approvals` and `saboteurs` are emptied as they are resolved, so that no later state knows who
played which expedition card.
"""

from functools import cache
from typing import Literal

from msgspec import Struct

from app.games.council.settings import CouncilSetup
from app.games.council.view_types import Expedition, Proposal
from app.games.game import Stage

Phase = Literal["deal", "propose", "vote", "expedition", "inspect", "finding", "identify", "over"]
Reason = Literal["oracle_hidden", "oracle_found", "three_failures", "five_rejections"]


class CouncilState(Struct, frozen=True, gc=False):
    """`waiting` are the seats yet to act in this phase. `picks` pairs a seat with its guess."""

    roles: tuple[str, ...]
    rounds: bool
    phase: Phase
    leader: int
    waiting: tuple[int, ...]
    lens_holders: tuple[int, ...]
    rejections: int = 0
    team: tuple[int, ...] = ()
    team_by_lot: bool = False
    approvals: tuple[int, ...] = ()
    saboteurs: tuple[int, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    expeditions: tuple[Expedition, ...] = ()
    picks: tuple[tuple[int, int], ...] = ()
    identified: int | None = None
    reason: Reason | None = None


def start(setup: CouncilSetup, rounds: bool) -> CouncilState:
    players, leader = len(setup.roles), setup.first_leader
    holders = ((leader - 1) % players,) if setup.lens else ()
    if rounds:
        return CouncilState(setup.roles, rounds, "deal", leader, everyone(players), holders)
    return CouncilState(setup.roles, rounds, "propose", leader, (leader,), holders)


def stage(state: CouncilState) -> Stage:
    return stage_at(state.phase, len(state.proposals))


@cache
def stage_at(phase: Phase, votes_held: int) -> Stage:
    """No phase comes twice without a vote between, so the pair never repeats."""
    return Stage(f"{phase}-{votes_held}", None if phase in ("deal", "over") else "turn")


def winner(state: CouncilState) -> str | None:
    if state.reason is None:
        return None
    return "loyal" if state.reason == "oracle_hidden" else "conspiracy"


def lens_targets(players: int, holders: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in range(players) if seat not in holders)


@cache
def everyone(players: int) -> tuple[int, ...]:
    return tuple(range(players))
