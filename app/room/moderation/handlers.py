"""Carries out the moderator's requests, and builds the console's view."""

from collections.abc import Callable
from typing import Any

from app.games.wolves.overview import overview
from app.room.call import Call, Events
from app.room.moderation import notes, proposals, shapes, table, undo
from app.room.moderation.agenda import agenda, has_begun, phase_frames
from app.room.moderation.shapes import ConsoleView, History, ModeratorRequest

_HANDLERS: dict[type, Callable[[Call, Any], Events]] = {
    shapes.Undo: undo.undo,
    shapes.Redo: undo.redo,
    shapes.Enter: proposals.enter,
    shapes.EnterVotes: proposals.votes,
    shapes.Settle: proposals.settle,
    shapes.EndPhase: proposals.end_phase,
    shapes.Extend: table.extend,
    shapes.Hold: table.hold,
    shapes.Replace: table.replace_player,
    shapes.Nickname: table.nickname,
}


def moderate(call: Call, request: ModeratorRequest) -> Events:
    """The room has checked that the all-seeing moderator is asking."""
    return _HANDLERS[type(request)](call, request)


def console_view(call: Call) -> ConsoleView | None:
    state, match = call.state, call.state.match
    if match is None:
        return None
    positions = {seat.id: position for position, seat in enumerate(state.seats)}
    nicknames = notes.nicknames(state).items()
    return ConsoleView(
        overview=overview(match.state),
        opened_at=phase_frames(match)[-1].at,
        begun=has_begun(match),
        agenda=agenda(state),
        undo=undo.describe_step(match.frame) if len(match.done) > 1 else None,
        redo=undo.describe_step(match.undone[-1]) if match.undone else None,
        preview=notes.preview(state),
        nicknames={nick: positions[seat] for nick, seat in nicknames if seat in positions},
        history=History(match.state.setup, tuple(match.moves), dict(match.draws)),
    )
