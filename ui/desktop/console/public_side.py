"""What stands in the console's place while it is hidden: the table as anybody may see it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from resources.words import say
from ui.desktop.console.moderator import Moderator
from ui.desktop.console.phases import start_button, start_words
from ui.desktop.kit.buttons import Button
from ui.desktop.kit.layouts import Column, Flow
from ui.desktop.kit.panels import Scroll
from ui.desktop.kit.text import CENTRE, Label
from ui.desktop.play.clock import share_gone
from ui.desktop.play.people import people_in
from ui.desktop.wolves.board import WolvesTable


class PublicSide(QWidget):
    def __init__(self, moderator: Moderator, unhide: Callable[[], object]) -> None:
        super().__init__()
        self._moderator = moderator
        self._board, self._start = WolvesTable(), start_button(moderator)
        show = Button(say("console.show"), unhide, icon="eye")
        column = Column(gap=6)
        column.add(Scroll(self._board), 1)
        column.add(Label(say("console.hidden"), tone="muted", align=CENTRE))
        column.add(Flow(show, self._start, centred=True))
        self.setLayout(column)
        moderator.changed.connect(self._refresh)
        self._refresh()

    def show_time(self) -> None:
        self._board.show_time(share_gone(self._moderator.room.clock, self._moderator.session.now()))

    def _refresh(self) -> None:
        moderator = self._moderator
        waiting = not moderator.console.begun and not moderator.board.ending
        self._board.show_board(moderator.board, people_in(moderator.room))
        self._start.setVisible(waiting)
        if waiting:
            self._start.setText(start_words(moderator))
        self.show_time()
