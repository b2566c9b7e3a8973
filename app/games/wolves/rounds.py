"""The table's rounds, in which everybody takes a turn so that a turn tells nothing."""

from msgspec.structs import replace

from app.games.facts import Refusal, fact
from app.games.move import Move
from app.games.wolves.orders import targets
from app.games.wolves.state import State, record

NAMING_ROUNDS = ("deal", "dawn")
ROUNDS = (*NAMING_ROUNDS, "night")


def awaited(state: State) -> tuple[int, ...]:
    if state.phase not in ROUNDS:
        return ()
    return tuple(seat for seat in state.alive if seat not in state.ready)


def mark_ready(state: State, seat: int) -> State:
    return close_round(replace(state, ready=state.ready | {seat}))


def close_round(state: State) -> State:
    """Begins the day once everybody has given a name."""
    if state.phase in NAMING_ROUNDS and not awaited(state):
        return replace(state, phase="day", ready=frozenset())
    return state


def nameable(state: State, seat: int) -> tuple[int, ...]:
    return targets(state, seat, "attack" if state.is_wolf(seat) else "suspect")


def give_name(state: State, seat: int, target: int | None) -> State:
    """A wolf's name is a proposal for the coming night; anyone else's is harmless."""
    if seat in state.ready:
        raise Refusal("wolves.refused.already_named", who=(seat,))
    if target is not None:
        if target not in nameable(state, seat):
            raise Refusal("common.wrong_answer")
        key = "wolves.story.proposed" if state.is_wolf(seat) else "wolves.order.suspect"
        state = record(state, fact(key, who=(seat,), target=(target,)))
        if state.is_wolf(seat):
            state = replace(state, proposals=state.proposals | {seat: target})
    return mark_ready(state, seat)


def follow_up(state: State) -> Move | None:
    return Move(None, "dawn") if state.phase == "night" and not awaited(state) else None
