"""Buttons whose text stays text, and which show the keyboard's focus."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ui.desktop.kit.art import draw_icon
from ui.desktop.kit.text import (
    CENTRE,
    draw_text,
    line_height,
    set_tooltip,
    smooth_painter,
    text_width,
)
from ui.desktop.kit.theme import TextStyle, colour, mix, px, text_px

Kind = Literal["primary", "normal", "quiet", "danger"]


def draw_box(
    painter: QPainter, rect: QRectF, fill: QColor | None, edge: QColor | None, radius: float
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(QPen(Qt.PenStyle.NoPen) if edge is None else QPen(edge, px(1)))
    half = px(1) / 2
    painter.drawRoundedRect(rect.adjusted(half, half, -half, -half), radius, radius)


def draw_focus(painter: QPainter, rect: QRectF, radius: float) -> None:
    """A ring just inside `rect`."""
    width = px(2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour("focus"), width))
    half = width / 2
    painter.drawRoundedRect(rect.adjusted(half, half, -half, -half), radius, radius)


class Pressable(QAbstractButton):
    """The base of all that is painted and pressed: by a click, Space or Enter, not a held key."""

    def __init__(self, text: str = "", on_press: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._focused_by_mouse = False
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        if on_press is not None:
            self.clicked.connect(lambda: on_press())

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))

    def text(self) -> str:
        return super().text().replace("&&", "&")

    def shows_focus(self) -> bool:
        return self.hasFocus() and not self._focused_by_mouse

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self._focused_by_mouse = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def lit(self, fill: QColor) -> QColor:
        """`fill` as it looks under the pointer, or while pressed."""
        if self.isDown():
            return mix(fill, colour("sunken"), 0.15)
        return mix(fill, colour("text"), 0.08) if self.underMouse() and self.isEnabled() else fill


class Button(Pressable):
    """With `icon_only` the text is the tooltip and the accessible name. Checked, it is gold."""

    def __init__(
        self,
        text: str = "",
        on_press: Callable[[], object] | None = None,
        kind: Kind = "normal",
        *,
        icon: str = "",
        icon_only: bool = False,
        large: bool = False,
    ) -> None:
        self._icon_only = icon_only
        super().__init__(text, on_press)
        self._kind, self._icon, self._large = kind, icon, large
        across = QSizePolicy.Policy.Fixed if icon_only else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(text)
        if self._icon_only:
            set_tooltip(self, text)

    def set_kind(self, kind: Kind) -> None:
        self._kind = kind
        self.update()

    def set_icon(self, icon: str) -> None:
        self._icon = icon
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = line_height(self._style()) + px(26 if self._large else 18)
        if self._icon_only:
            return QSize(height, height)
        padding = px(56 if self._large else 30)
        return QSize(self._icon_room() + text_width(self.text(), self._style()) + padding, height)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), text_px(72)), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, tone = self._colours()
        with smooth_painter(self) as painter:
            whole = QRectF(self.rect())
            inset = px(4 if self.shows_focus() else 1)
            draw_box(painter, whole.adjusted(inset, inset, -inset, -inset), fill, edge, px(8))
            if self.shows_focus():
                draw_focus(painter, whole, px(10))
            self._draw_content(painter, whole, tone)

    def _style(self) -> TextStyle:
        return "heading" if self._large else "strong"

    def _icon_room(self) -> int:
        return text_px(18) + px(8) if self._icon else 0

    def _colours(self) -> tuple[QColor | None, QColor | None, str]:
        if not self.isEnabled():
            chosen = colour("line") if self.isChecked() else None
            return chosen, None if self._kind == "quiet" else colour("line"), "muted"
        if self._kind == "primary" or self.isChecked():
            return self.lit(colour("accent")), None, "on_accent"
        if self._kind == "quiet":
            return (colour("text", 0.1) if self.underMouse() else None), None, "text"
        if self._kind == "danger":
            return self.lit(colour("raised")), colour("bad"), "bad"
        return self.lit(colour("raised")), colour("border"), "text"

    def _draw_content(self, painter: QPainter, whole: QRectF, tone: str) -> None:
        side = text_px(18)
        top = (whole.height() - side) / 2
        if self._icon_only:
            draw_icon(
                painter, QRectF((whole.width() - side) / 2, top, side, side), self._icon, tone
            )
            return
        room = self._icon_room()
        width = min(text_width(self.text(), self._style()), whole.width() - room - px(14))
        left = (whole.width() - room - width) / 2
        if self._icon:
            draw_icon(painter, QRectF(left, top, side, side), self._icon, tone)
        words = QRectF(left + room, 0, width, whole.height())
        draw_text(painter, words, self.text(), self._style(), tone, CENTRE)
