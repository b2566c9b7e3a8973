"""The application's icon, drawn from its logo."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from resources import ROOT

LOGO = ROOT / "art" / "logo.svg"
SIDE = 1024


def draw(target: Path) -> None:
    """Writes a PNG, which PyInstaller converts for Windows and macOS."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["icon", "-platform", "offscreen"])
    logo = QSvgRenderer(str(LOGO))
    logo.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        logo.render(painter)
    if not (logo.isValid() and image.save(str(target))):
        raise OSError(f"Could not draw {LOGO} into {target}")
