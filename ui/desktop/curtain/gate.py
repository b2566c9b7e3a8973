"""Watches the window's raw input, so that a press cannot carry through to the next screen."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from ui.desktop.play.tempo import Tempo

_Type = QEvent.Type
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)
_INPUT = (*_CLICKS, _Type.MouseButtonRelease, _Type.KeyPress, _Type.Wheel, _Type.TouchBegin)
_PRESSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Gate(QObject):
    """`stirred` is any sign of a player; `left` is the window losing focus or being minimised."""

    stirred = Signal()
    left = Signal()

    def __init__(self, screen: QWidget, tempo: Tempo) -> None:
        super().__init__(screen)
        self._screen, self._tempo = screen, tempo
        self._changed_at = float("-inf")

    @property
    def settled(self) -> bool:
        return monotonic() - self._changed_at >= self._tempo.settle

    def watch(self) -> None:
        """Call it once the screen is in a window."""
        self._screen.window().windowHandle().installEventFilter(self)

    def settle(self) -> None:
        """What is under the pointer or has the focus has just changed."""
        self._changed_at = monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.FocusOut or (kind == _Type.WindowStateChange and _minimised(watched)):
            self.left.emit()
        elif kind in _INPUT:
            if isinstance(event, QKeyEvent) and event.isAutoRepeat():
                # A key that is stuck down is no sign that anybody is there.
                return _presses(event) and self._screen.isVisible()
            self.stirred.emit()
            pressing = _presses(event) if isinstance(event, QKeyEvent) else kind in _CLICKS
            return pressing and not self.settled
        return False


def _minimised(window: QObject) -> bool:
    return isinstance(window, QWindow) and window.windowState() == Qt.WindowState.WindowMinimized


def _presses(event: QKeyEvent) -> bool:
    return event.key() in _PRESSING_KEYS and not is_typing()


def is_typing() -> bool:
    return isinstance(QApplication.focusWidget(), QLineEdit)
