"""What is done in the open, in the strip under the table."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.room.messages import AnyRequest
from resources.words import say
from ui.desktop.kit.buttons import Button, Kind
from ui.desktop.kit.layouts import Flow, Row
from ui.desktop.kit.text import Label
from ui.desktop.play.board import Badges
from ui.desktop.play.tempo import Wait


class Entry(NamedTuple):
    """Requests that go together. With words for what it `decides`, it can first be taken back."""

    requests: Sequence[AnyRequest]
    decides: str = ""


class Step(QWidget):
    """A sentence and some buttons. It says what the table shows, and hears of touches."""

    changed = Signal()
    entered = Signal(object)
    cancelled = Signal()

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.offered: Collection[int] = ()
        self.picked: Collection[int] = ()
        self.badges: Badges = {}
        self.countdown = 0
        self.main: Button | None = None
        self.text = Label(text, "strong")
        self._buttons = Flow()
        row = Row(gap=12)
        row.add(self.text, 1)
        row.add(self._buttons)
        self.setLayout(row)

    def add_button(
        self, text: str, on_press: Callable[[], object], kind: Kind = "normal", icon: str = ""
    ) -> Button:
        button = Button(text, on_press, kind, icon=icon)
        self._buttons.addWidget(button)
        if kind == "primary":
            self.main = button
        return button

    def touch(self, seat: int) -> None:
        """One of the `offered` seats was touched."""

    def follow(self) -> None:
        """The game has changed, and this step still applies."""

    def escape(self) -> None:
        """Escape was pressed."""


class TakeBack(Step):
    def __init__(self, entry: Entry, seconds: float) -> None:
        super().__init__()
        self._entry = entry
        self._wait = Wait(self, seconds)
        self._wait.ticked.connect(self._count)
        self._wait.ended.connect(self._let_stand)
        self.button = self.add_button(say("play.take_back"), self.escape, "primary", "undo")
        self._count()

    def escape(self) -> None:
        if self.button.isEnabled():
            self._wait.cancel()
            self.cancelled.emit()

    def _count(self) -> None:
        seconds = max(1, self._wait.left)
        self.text.setText(say("play.take_back.counting", text=self._entry.decides, seconds=seconds))

    def _let_stand(self) -> None:
        self.button.setEnabled(False)
        self.entered.emit(Entry(self._entry.requests))
