"""A large button with an icon, a title and a line or two about it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ui.desktop.kit.art import draw_icon
from ui.desktop.kit.buttons import Pressable, draw_box, draw_focus
from ui.desktop.kit.text import TOP, draw_text, line_height, smooth_painter, wrapped_height
from ui.desktop.kit.theme import colour, px

_BADGE, _PAD = 44, 11


class Tile(Pressable):
    def __init__(
        self,
        title: str,
        detail: str,
        icon: str,
        on_press: Callable[[], object] | None = None,
        *,
        primary: bool = False,
    ) -> None:
        super().__init__(title, on_press)
        self._icon, self._primary = icon, primary
        self.setAccessibleDescription(detail)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_icon(self, icon: str) -> None:
        self._icon = icon
        self.update()

    def heightForWidth(self, width: int) -> int:
        return max(px(_BADGE), self._words_height(width)) + 2 * px(_PAD)

    def sizeHint(self) -> QSize:
        return QSize(px(380), self.heightForWidth(px(380)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(_BADGE + 2 * _PAD))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        fill = self.lit(colour("accent" if self._primary else "surface"))
        edge = colour("accent" if self.underMouse() and self.isEnabled() else "line")
        inset = px(4) if self.shows_focus() else 0
        with smooth_painter(self) as painter:
            draw_box(painter, whole.adjusted(inset, inset, -inset, -inset), fill, edge, px(12))
            self._draw_badge(painter)
            self._draw_words(painter)
            if self.shows_focus():
                draw_focus(painter, whole, px(14))

    def _words_width(self, width: int) -> int:
        return width - px(_BADGE + 3 * _PAD + 8)

    def _words_height(self, width: int) -> int:
        detail = self.accessibleDescription()
        return line_height("heading") + wrapped_height(detail, "small", self._words_width(width))

    def _draw_badge(self, painter: QPainter) -> None:
        side, tone = px(_BADGE), "on_accent" if self._primary else "accent"
        badge = QRectF(px(_PAD + 2), (self.height() - side) / 2, side, side)
        draw_box(painter, badge, colour(tone, 0.1), colour(tone, 0.45), side / 2)
        inset = px(10)
        draw_icon(painter, badge.adjusted(inset, inset, -inset, -inset), self._icon, tone)

    def _draw_words(self, painter: QPainter) -> None:
        title, detail = ("on_accent", "on_accent") if self._primary else ("text", "muted")
        top = (self.height() - self._words_height(self.width())) / 2
        width, first = self._words_width(self.width()), line_height("heading")
        line = QRectF(px(_BADGE + 2 * _PAD + 5), top, width, first)
        draw_text(painter, line, self.text(), "heading", title)
        below = line.adjusted(0, first, 0, self.height())
        draw_text(painter, below, self.accessibleDescription(), "small", detail, TOP, wrap=True)
