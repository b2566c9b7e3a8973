"""Keeps the light on a player's face the same, however much their screen says."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from ui.desktop.kit.theme import colour, theme


def even_ground(size: QSize, write: Callable[[QPainter], object]) -> QColor:
    """The ground on which this writing has the mean colour of an empty panel."""
    # A light surface is too near white to make up for dark ink, and would turn yellow trying.
    usual = colour("sunken" if theme().name == "light" else "surface")
    trial = QImage(size, QImage.Format.Format_RGB32)
    trial.fill(usual)
    with QPainter(trial) as painter:
        write(painter)
    smoothly = Qt.TransformationMode.SmoothTransformation
    mean = trial.scaled(1, 1, Qt.AspectRatioMode.IgnoreAspectRatio, smoothly).pixelColor(0, 0)
    pairs = zip(_channels(usual), _channels(mean), strict=True)
    return QColor(*(min(255, max(0, 2 * wanted - got)) for wanted, got in pairs))


def _channels(shade: QColor) -> tuple[int, int, int]:
    return shade.red(), shade.green(), shade.blue()
