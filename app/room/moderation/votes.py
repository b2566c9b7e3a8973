"""Votes that are entered late. The day is played again from the first, with each in its place."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.games.facts import Fact, Refusal, fact
from app.games.move import Move
from app.games.wolves.clock import later
from app.room import clocks
from app.room.call import Call
from app.room.match import Frame
from app.room.moderation.agenda import hour_then, phase_frames
from app.room.moderation.shapes import Cast, EnterVotes
from app.room.step import Step

_STAMP_SECONDS = 60
"""Forums print a post's minute, so two copies of one post can differ by this much."""


class _Timed(NamedTuple):
    hour: float
    move: Move
    new: bool = True


def enter_votes(call: Call, request: EnterVotes) -> tuple[Step, list[Fact]]:
    """The step, and remarks on the votes that it leaves out."""
    match = call.state.in_play()
    if match.state.phase != "day":
        raise Refusal("moderator.not_day")
    if all(vote.at is None for vote in request.votes) and not request.pasted:
        step = Step(call)
        step.catch_up()
        step.play(*map(_move, request.votes))
        return step, []
    frames = phase_frames(match)
    timed, remarks = _within_day(call, request.votes, frames[-1].at)
    if request.pasted:
        fresh = _fresh(call, timed, _timeline(frames), request.votes[0].at is None)
        remarks += _counted("repeated", len(timed) - len(fresh))
        timed = fresh
    step, counted = _replay(call, frames, timed, remarks)
    if not request.pasted and not counted:
        raise Refusal.of(remarks[0])
    if not counted:
        step = Step(call)
    total = [fact("moderator.votes.entered", count=counted)] if request.pasted else []
    return step, [*total, *remarks]


def _move(vote: Cast) -> Move:
    if vote.target == "unvote":
        return Move(vote.voter, "unvote")
    return Move(vote.voter, "vote", (vote.target,) if isinstance(vote.target, int) else ())


def _counted(key: str, count: int) -> list[Fact]:
    return [fact(f"moderator.votes.{key}", count=count)] if count else []


def _within_day(
    call: Call, votes: Sequence[Cast], opened_at: float
) -> tuple[list[_Timed], list[Fact]]:
    present = Step(call)
    present.catch_up()
    timed, early, late = [], 0, 0
    for vote in votes:
        if vote.at is None:
            timed.append(_Timed(present.state.hour, _move(vote)))
        elif not math.isfinite(vote.at) or vote.at > call.now + _STAMP_SECONDS:
            raise Refusal("moderator.votes.future")
        elif vote.at <= opened_at - _STAMP_SECONDS:
            early += 1
        elif (hour := later(0, hour_then(call.state, vote.at))) >= present.state.day_ends:
            late += 1
        else:
            timed.append(_Timed(hour, _move(vote)))
    return timed, [*_counted("early", early), *_counted("late", late)]


def _timeline(frames: Sequence[Frame]) -> list[_Timed]:
    """The moves made since the last of the frames, each with its hour."""
    timeline, hour = [], frames[-1].state.hour
    for frame in reversed(frames[:-1]):
        for move in frame.moves:
            if move.verb == "wait":
                hour = later(hour, move.hours or 0)
            else:
                timeline.append(_Timed(hour, move, new=False))
    return timeline


def _fresh(call: Call, pasted: list[_Timed], known: list[_Timed], untimed: bool) -> list[_Timed]:
    """The pasted votes that an earlier paste did not hold."""
    known = [each for each in known if each.move.who is not None]
    if untimed:
        return pasted[_overlap([each.move for each in known], [each.move for each in pasted]) :]
    near = _STAMP_SECONDS / clocks.seconds_per_hour(call.state.options)
    fresh = []
    for vote in pasted:
        twins = (k for k in known if k.move == vote.move and abs(k.hour - vote.hour) < near)
        if twin := next(twins, None):
            known.remove(twin)
        else:
            fresh.append(vote)
    return fresh


def _overlap(known: list[Move], pasted: list[Move]) -> int:
    """How many of the pasted moves, from the first, are a stretch of the known ones.

    The stretch runs to the end of one list or the other. A lone vote that stood earlier in the day
    is taken as cast again.
    """
    for start in range(len(known)):
        stretch = known[start : start + len(pasted)]
        if stretch == pasted[: len(stretch)] and (len(stretch) > 1 or start == len(known) - 1):
            return len(stretch)
    return 0


def _replay(
    call: Call, frames: Sequence[Frame], fresh: list[_Timed], remarks: list[Fact]
) -> tuple[Step, int]:
    """Also gives how many of the fresh votes counted, and adds to the remarks."""
    reached = frames[0].state.hour
    first = min((vote.hour for vote in fresh), default=reached)
    rewind = next((at for at, f in enumerate(frames) if f.state.hour <= first), len(frames) - 1)
    step, counted = Step(call, rewind), 0
    timeline = sorted([*_timeline(frames[: rewind + 1]), *fresh], key=lambda each: each.hour)
    for done, (hour, move, new) in enumerate(timeline):
        if step.state.phase == "day":
            step.wait_until(hour)
        if step.state.phase != "day":
            remarks += _counted("after_the_end", len(timeline) - done)
            break
        try:
            step.play(move)
            counted += new
        except Refusal as refusal:
            remarks.append(_left_out(move, refusal))
    if step.state.phase == "day":
        step.wait_until(reached)
    return step, counted


def _left_out(move: Move, refusal: Refusal) -> Fact:
    if refusal.fact.key != "wolves.refused.dead" or move.who is None:
        return refusal.fact
    return fact("moderator.votes.dead", voter=(move.who,), who=refusal.fact.seats["who"])
