"""What each game's board offers to the screens that show it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from app.games.shapes import AnyBoard
from ui.desktop.play.people import People
from ui.desktop.play.table import Table
from ui.desktop.play.token import Badge

Badges = Mapping[int, tuple[Badge, ...]]


class GameBoard(QWidget):
    """The table with all that lies on it. The caller places `ledger`, the record of votes."""

    table: Table
    ledger: QWidget

    def show_board(self, board: AnyBoard, people: People, extra: Badges | None = None) -> None:
        """`extra` badges are worn along with the game's own."""
        raise NotImplementedError

    def show_time(self, gone: float | None) -> None:
        """How much of the phase has gone, from 0 to 1, where a clock runs."""
