"""A place for one screen at a time."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.desktop.kit.layouts import discard


class Slot(QWidget):
    """It has no layout, so that no screen can force the window to grow."""

    changing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.held: QWidget | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def hold(self, screen: QWidget, *, keep_last: bool = False) -> None:
        """The screen before is deleted, or with `keep_last` only hidden."""
        self.changing.emit()
        last, self.held = self.held, screen
        if last is not None:
            last.hide() if keep_last else discard(last)
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.show()
        if not screen.isAncestorOf(self.window().focusWidget()):
            screen.setFocus(Qt.FocusReason.MouseFocusReason)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.held is not None:
            self.held.setGeometry(self.rect())
