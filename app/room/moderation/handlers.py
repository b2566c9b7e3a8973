"""Carries out the moderator's requests."""

from app.games.facts import Refusal
from app.room.call import Call, Events, announce
from app.room.entries import Redone, Undone
from app.room.moderation.shapes import ConsoleView, ModeratorRequest, Undo


def moderate(call: Call, request: ModeratorRequest) -> Events:
    """The room has checked that the all-seeing moderator is asking."""
    view = console_view(call)
    if isinstance(request, Undo) and view.can_undo:
        return [Undone(), announce("room.notice.undone")]
    if not isinstance(request, Undo) and view.can_redo:
        return [Redone(), announce("room.notice.redone")]
    raise Refusal("room.no_game")


def console_view(call: Call) -> ConsoleView:
    match = call.state.match
    return ConsoleView(bool(match and len(match.done) > 1), bool(match and match.undone))
