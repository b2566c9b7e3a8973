"""Layouts whose gaps grow with the window."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QWidget

from ui.desktop.kit.theme import px, theme

Part = QWidget | QLayout | None
"""None is a stretch."""

_Line = list[tuple[QLayoutItem, int, int]]
"""Items side by side, each with the width and height that it wants."""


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
        self._heights: dict[int, int] = {}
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
        """Each layout round this one asks again."""
        if width not in self._heights:
            self._heights[width] = self._span([_height(line) for line in self._lines(width)])
        return self._heights[width]

    def invalidate(self) -> None:
        self._heights.clear()
        super().invalidate()

    def sizeHint(self) -> QSize:
        line = self._measured()
        return QSize(self._width(line), _height(line))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._shown():
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        gap, top = px(self._gap), rect.top()
        for line in self._lines(rect.width()):
            spare, height = max(0, rect.width() - self._width(line)), _height(line)
            left = rect.left() + (spare // 2 if self._centred else 0)
            for item, wanted, tall in line:
                wide = min(wanted, rect.width())
                item.setGeometry(QRect(left, top + (height - tall) // 2, wide, tall))
                left += wide + gap
            top += height + gap

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _measured(self) -> _Line:
        hints = [(item, item.sizeHint()) for item in self._shown()]
        return [(item, hint.width(), hint.height()) for item, hint in hints]

    def _span(self, lengths: list[int]) -> int:
        return sum(lengths) + px(self._gap) * max(0, len(lengths) - 1)

    def _width(self, line: _Line) -> int:
        return self._span([width for _, width, _ in line])

    def _lines(self, width: int) -> list[_Line]:
        lines: list[_Line] = []
        left, gap = 0, px(self._gap)
        for item, wanted, tall in self._measured():
            if not lines or wanted > left:
                lines.append([])
                left = width
            lines[-1].append((item, wanted, tall))
            left -= wanted + gap
        return lines


def _height(line: _Line) -> int:
    return max((height for _, _, height in line), default=0)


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
