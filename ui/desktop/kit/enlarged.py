"""A screen that grows with its own window, where the theme's sizes follow the main one."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from ui.desktop.kit.layouts import Column
from ui.desktop.kit.panels import Backdrop
from ui.desktop.kit.theme import SMALLEST_WINDOW, px, theme


class Enlarged(QGraphicsView):
    """Lays `screen` out as for the smallest window, and magnifies it to fill this one."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        # A scene takes only a window. One with a parent still inherits the style sheet.
        ground = Backdrop(self, Qt.WindowType.Window)
        ground.setLayout(Column(screen))
        ground.setMinimumSize(1, 1)
        scene = QGraphicsScene(self)
        self._ground = scene.addWidget(ground)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        theme().changed.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        width, height = max(1, self.width()), max(1, self.height())
        zoom = min(width / px(SMALLEST_WINDOW.width()), height / px(SMALLEST_WINDOW.height()))
        area = QRectF(0, 0, width / zoom, height / zoom)
        self._ground.setGeometry(QRectF(area.toAlignedRect()))
        self.setSceneRect(area)
        self.setTransform(QTransform.fromScale(zoom, zoom))
