"""The moderator's requests and view."""

from msgspec import Struct

from app.room.requests import Request


class Undo(Request, frozen=True, tag="undo"):
    """Takes back the last step."""


class Redo(Request, frozen=True, tag="redo"):
    """Makes an undone step again."""


ModeratorRequest = Undo | Redo


class ConsoleView(Struct, frozen=True):
    can_undo: bool
    can_redo: bool
