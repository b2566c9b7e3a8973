"""A guest's row, which can be dragged or moved with the keyboard."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from app.bots.player import LEVELS
from resources.words import say
from ui.desktop.kit.art import Picture
from ui.desktop.kit.buttons import Button
from ui.desktop.kit.dropdown import Dropdown
from ui.desktop.setup.seat_row import SeatRow
from ui.desktop.setup.table import Guest

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_CARRYING = (
    Qt.KeyboardModifier.ShiftModifier
    | Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
)


def level_choice(level: str, name: str) -> Dropdown:
    return Dropdown({each: say(f"setup.level.{each}") for each in LEVELS}, level, name)


class GuestRow(SeatRow):
    dragged = Signal(QPoint)
    stepped = Signal(int, bool)
    """Which way, and whether the guest comes along or only the focus moves."""
    edit_requested = Signal()
    remove_requested = Signal()
    level_chosen = Signal(str)

    def __init__(self, guest: Guest, pins: bool) -> None:
        super().__init__(0, guest.name)
        self.guest = guest
        self.row.insertWidget(1, Picture("icons/grip", 16, 16, "muted"))
        change = self._level() if guest.level else self._edit(pins)
        words = say("setup.remove", name=guest.name)
        remove = Button(words, self.remove_requested.emit, "quiet", icon="close", icon_only=True)
        self.row.add(change)
        self.row.add(remove)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleDescription(say("setup.order"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(self.mapToParent(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.edit_requested.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.stepped.emit(_STEPS[key], bool(event.modifiers() & _CARRYING))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not event.isAutoRepeat():
            self.remove_requested.emit()
        elif key in (Qt.Key.Key_F2, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit_requested.emit()
        else:
            super().keyPressEvent(event)

    def _level(self) -> QWidget:
        level = level_choice(self.guest.level or "", say("setup.level", name=self.guest.name))
        level.changed.connect(self.level_chosen)
        return level

    def _edit(self, pins: bool) -> QWidget:
        if not pins:
            words = say("setup.rename", name=self.guest.name)
            return Button(words, self.edit_requested.emit, "quiet", icon="pen", icon_only=True)
        key, icon = ("setup.pin.set", "lock") if self.guest.pin else ("setup.pin", "unlock")
        button = Button(say(key), self.edit_requested.emit, "quiet", icon=icon)
        button.setAccessibleName(say("setup.pin.of", name=self.guest.name))
        return button
