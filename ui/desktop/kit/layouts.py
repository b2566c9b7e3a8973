"""Layouts whose gaps grow with the window."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QWidget

from ui.desktop.kit.theme import px, theme

Part = QWidget | QLayout | None
"""None is a stretch."""


class _Box(QBoxLayout):
    def __init__(
        self, direction: QBoxLayout.Direction, parts: tuple[Part, ...], gap: int, margin: int
    ) -> None:
        super().__init__(direction)
        self._gap, self._margin = gap, margin
        self._rescale()
        theme().changed.connect(self._rescale)
        for part in parts:
            self.add(part)

    def add(self, part: Part, stretch: int = 0) -> None:
        if part is None:
            self.addStretch(stretch or 1)
        elif isinstance(part, QLayout):
            self.addLayout(part, stretch)
        else:
            self.addWidget(part, stretch)

    def _rescale(self) -> None:
        self.setSpacing(px(self._gap))
        self.setContentsMargins(*[px(self._margin)] * 4)


class Row(_Box):
    def __init__(self, *parts: Part, gap: int = 8, margin: int = 0) -> None:
        super().__init__(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


class Column(_Box):
    def __init__(self, *parts: Part, gap: int = 8, margin: int = 0) -> None:
        super().__init__(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


class Flow(QLayout):
    """A row that wraps, so that large text never pushes a button out of the window."""

    def __init__(self, *widgets: QWidget, gap: int = 8, centred: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap, self._centred = gap, centred
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._span([_extent(line, 0).height() for line in self._lines(width)])

    def sizeHint(self) -> QSize:
        return _extent(self._shown(), px(self._gap))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._shown():
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        gap, top = px(self._gap), rect.top()
        for line in self._lines(rect.width()):
            extent = _extent(line, gap)
            spare = max(0, rect.width() - extent.width())
            left = rect.left() + (spare // 2 if self._centred else 0)
            for item in line:
                size = item.sizeHint().boundedTo(QSize(rect.width(), extent.height()))
                corner = QPoint(left, top + (extent.height() - size.height()) // 2)
                item.setGeometry(QRect(corner, size))
                left += size.width() + gap
            top += extent.height() + gap

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _span(self, lengths: list[int]) -> int:
        return sum(lengths) + px(self._gap) * max(0, len(lengths) - 1)

    def _lines(self, width: int) -> list[list[QLayoutItem]]:
        lines: list[list[QLayoutItem]] = []
        left = 0
        for item in self._shown():
            wanted = item.sizeHint().width()
            if not lines or wanted > left:
                lines.append([])
                left = width
            lines[-1].append(item)
            left -= wanted + px(self._gap)
        return lines


def _extent(line: list[QLayoutItem], gap: int) -> QSize:
    sizes = [item.sizeHint() for item in line]
    width = sum(size.width() for size in sizes) + gap * max(0, len(sizes) - 1)
    return QSize(width, max((size.height() for size in sizes), default=0))


def discard(widget: QWidget) -> None:
    """Takes a widget out of the window at once, and deletes it when its signal has returned."""
    widget.hide()
    widget.deleteLater()
    widget.setParent(None)
    _leaving.add(widget)
    widget.destroyed.connect(lambda: _leaving.discard(widget))


# Python owns a widget without a parent, and would delete it in the middle of its own signal.
_leaving: set[QWidget] = set()


def clear(layout: QLayout) -> None:
    """Discards everything in a layout."""
    while layout.count():
        item = layout.takeAt(0)
        if item is None:
            break
        if (widget := item.widget()) is not None:
            discard(widget)
        elif (inner := item.layout()) is not None:
            clear(inner)
