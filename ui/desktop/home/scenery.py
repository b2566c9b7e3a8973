"""The home screen's night: stars, wooded hills, and a hand of role cards under the moon."""

from math import sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.desktop.kit.art import draw_art
from ui.desktop.kit.buttons import draw_box
from ui.desktop.kit.text import smooth_painter
from ui.desktop.kit.theme import colour, mix, px, theme

_HAND = (("oracle", -1), ("alpha", 1), ("back", 0))


def _scatter(index: int, salt: float) -> float:
    """A number from 0 to 1 that looks random and is the same at every paint."""
    return sin(index * 12.9898 + salt * 78.233) * 43758.5453 % 1


def draw_scenery(painter: QPainter, area: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for star in range(70):
        at = QPointF(area.width() * _scatter(star, 1), area.height() * 0.72 * _scatter(star, 2))
        radius = theme().scale * (0.5 + _scatter(star, 3) ** 3 * 1.2)
        painter.setBrush(colour("accent", 0.15 + 0.45 * _scatter(star, 4)))
        painter.drawEllipse(at, radius, radius)
    ground = colour("background")
    shade = colour("sunken").darker(150) if theme().name == "dark" else colour("line")
    _draw_ridge(painter, area, 0.87, 34, mix(ground, colour("line"), 0.3))
    _draw_ridge(painter, area, 0.96, 58, mix(ground, shade, 0.8))


def _draw_ridge(painter: QPainter, area: QRectF, level: float, tall: int, fill: QColor) -> None:
    painter.setBrush(fill)
    step = px(tall) * 0.42
    hill = [area.bottomLeft()]
    for tree in range(int(area.width() / step) + 3):
        across = (tree - 1 + _scatter(tree, tall) * 0.6) * step
        rise = sin(across / area.width() * 5 + tall) * 0.025
        foot = QPointF(across, area.height() * (level + rise))
        hill.append(foot)
        painter.drawPolygon(_pine(foot, px(tall) * (0.6 + _scatter(tree, level) * 0.7)))
    painter.drawPolygon(QPolygonF([*hill, area.bottomRight()]))


def _pine(foot: QPointF, height: float) -> QPolygonF:
    side = ((0.3, -0.1), (0.13, 0.3), (0.21, 0.28), (0.07, 0.62), (0.13, 0.6))
    outline = [*side, (0.0, 1.0), *((-across, up) for across, up in reversed(side))]
    return QPolygonF([foot + QPointF(across * height, -up * height) for across, up in outline])


class Hand(QWidget):
    """Three cards fanned out, the middle one face down. At a `spread` of 0 there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.spread = 1.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(440), px(320))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.spread:
            return
        height = min(self.height() * 0.74, self.width() * 0.5)
        card = QRectF(-height * 5 / 14, -height / 2, height * 5 / 7, height)
        with smooth_painter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.setOpacity(min(1, self.spread * 3))
            self._draw_halo(painter, min(self.width(), self.height()) / 2)
            for role, place in _HAND:
                side = place * self.spread
                painter.save()
                painter.translate(side * height * 0.52, abs(side) * height * 0.07)
                painter.rotate(side * 13)
                shadow = card.translated(0, px(4)).adjusted(-px(2), 0, px(2), px(1))
                draw_box(painter, shadow, QColor(0, 0, 0, 70), None, height / 20)
                draw_art(painter, card, f"roles/{role}")
                painter.restore()

    def _draw_halo(self, painter: QPainter, radius: float) -> None:
        halo = QRadialGradient(QPointF(), radius)
        halo.setColorAt(0.45, colour("accent", 0.32))
        halo.setColorAt(1, colour("accent", 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(halo)
        painter.drawEllipse(QPointF(), radius, radius)
