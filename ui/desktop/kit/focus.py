"""Tab in the order in which things are laid out, not the order in which they were made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def tab_stops(root: QWidget) -> list[QWidget]:
    stops: list[QWidget] = []
    for child in _children(root):
        if child.isVisibleTo(root) and child.isEnabled() and not child.isWindow():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.focusProxy() is None:
                stops.append(child)
            stops += tab_stops(child)
    return stops


def move_focus(root: QWidget, forward: bool) -> bool:
    """Goes round inside `root`, scrolling the next stop into view."""
    stops = tab_stops(root) if forward else tab_stops(root)[::-1]
    if stops:
        now = root.window().focusWidget()
        target = stops[(stops.index(now) + 1) % len(stops) if now in stops else 0]
        target.setFocus(Qt.FocusReason.TabFocusReason)
        for area in root.findChildren(QScrollArea):
            if area.isAncestorOf(target):
                area.ensureWidgetVisible(target)
    return True


def _children(widget: QWidget) -> list[QWidget]:
    laid_out = list(_in_layout(widget.layout()))
    others = (child for child in widget.children() if isinstance(child, QWidget))
    return laid_out + [child for child in others if child not in laid_out]


def _in_layout(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout is not None else 0):
        if layout is not None and (item := layout.itemAt(index)) is not None:
            if (widget := item.widget()) is not None:
                yield widget
            else:
                yield from _in_layout(item.layout())
