"""What the table may decide in public, by a majority of the people's seats."""

from msgspec.structs import replace

from app.games.facts import Refusal
from app.games.move import Move
from app.room.call import Call, Events, announce
from app.room.controls import change_timers
from app.room.entries import Backed, Reopened, SeatSet
from app.room.options import USUAL_TIMER
from app.room.requests import Support
from app.room.state import RoomState
from app.room.step import Step


def majority(state: RoomState) -> int:
    return sum(seat.kind != "bot" for seat in state.seats) // 2 + 1


def support(call: Call, request: Support) -> Events:
    state = call.state
    state.in_play()
    about = request.seat if request.motion in ("remove", "unguard") else None
    carried = [Backed(request.motion, about, ()), *_effect(call, request)]
    seats = [state.seats[position] for position in call.positions]
    mine = {seat.id for seat in seats if seat.kind != "bot"}
    decides_alone = state.moderated and call.device == state.opened.founder
    if request.support and (decides_alone or not state.opened.networked):
        return carried
    if not mine:
        raise Refusal("room.seat.none")
    before = set(state.motions.get((request.motion, about), ()))
    backers = before | mine if request.support else before - mine
    if len(backers) >= majority(state):
        return carried
    in_seat_order = tuple(seat.id for seat in state.seats if seat.id in backers)
    return [Backed(request.motion, about, in_seat_order)]


def _effect(call: Call, request: Support) -> Events:
    """Worked out before the count, so that a motion that cannot be carried out is refused."""
    state = call.state
    if request.motion == "abandon":
        return [Reopened(), announce("room.notice.abandoned")]
    if request.motion == "timers":
        if state.options.timer:
            raise Refusal("room.motion.timers_on")
        timed = change_timers(call, replace(state.options, timer=USUAL_TIMER))
        return [*timed, announce("room.notice.timers", seconds=USUAL_TIMER)]
    position = state.position(request.seat)
    seat = state.seats[position]
    if request.motion == "unguard":
        unguarded = SeatSet(replace(seat, guarded=False))
        return [unguarded, announce("room.notice.unguarded", name=seat.name)]
    if state.in_play().name != "wolves":
        raise Refusal("room.motion.no_removal")
    step = Step(call)
    step.catch_up()
    step.play(Move(None, "remove", (position,)))
    return step.events()
