"""Fitting words into a drawing that cannot grow."""

from PySide6.QtGui import QFont, QFontMetricsF

from ui.desktop.kit.theme import TextStyle, font, px, theme

_LEAST_PIXELS = 11


def has_large_text() -> bool:
    """Whether a layout should give up ornament to make room for words."""
    return theme().text_scale > 1.2


def fitted(text: str, style: TextStyle, width: float, height: float) -> QFont:
    """The style's font, shrunk somewhat so that a long name need not be cut short."""
    face = font(style)
    metrics = QFontMetricsF(face)
    share = min(1.0, width / (metrics.horizontalAdvance(text) + 2), height / metrics.height())
    face.setPixelSize(max(px(_LEAST_PIXELS), int(face.pixelSize() * share)))
    return face
