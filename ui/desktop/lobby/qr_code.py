"""A QR code that a phone can read from across a table."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from resources.words import say
from ui.desktop.kit.buttons import draw_box
from ui.desktop.kit.text import smooth_painter
from ui.desktop.kit.theme import px


class QrCode(QWidget):
    """Black on white in either theme, since many cameras cannot read it the other way round."""

    def __init__(self, size: int = 150, *, grow: bool = False) -> None:
        super().__init__()
        self._size, self._text, self._image = size, "", QImage()
        policy = QSizePolicy.Policy.Expanding if grow else QSizePolicy.Policy.Fixed
        self.setSizePolicy(policy, policy)
        self.setAccessibleName(say("lobby.qr"))

    def set_text(self, text: str) -> None:
        if text == self._text:
            return
        import segno  # it brings urllib and ssl, which a game on one device does without

        rows = [list(row) for row in segno.make_qr(text).matrix_iter()]
        shades = bytes(0 if dark else 255 for row in rows for dark in row)
        side = len(rows)
        self._image = QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self._text = text
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        side = min(self.width(), self.height())
        card = QRect(0, 0, side, side)
        card.moveCenter(self.rect().center())
        whole_modules = (side - px(4)) // self._image.width() * self._image.width()
        code = QRect(0, 0, whole_modules, whole_modules)
        code.moveCenter(card.center())
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(card), QColor(Qt.GlobalColor.white), None, px(8))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(code, self._image)
