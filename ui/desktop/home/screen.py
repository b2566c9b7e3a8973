"""The first screen. Whatever it imports, start-up pays for."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from resources.words import say
from ui.desktop.home.scenery import Hand, draw_scenery
from ui.desktop.kit.buttons import Button
from ui.desktop.kit.layouts import Column, Row
from ui.desktop.kit.panels import Scroll
from ui.desktop.kit.text import CENTRE, Label, smooth_painter
from ui.desktop.kit.tile import Tile

_ICONS = {
    "play": "device",
    "host": "wifi",
    "join": "enter",
    "moderate": "eye",
    "continue": "play",
    "rules": "book",
}


class HomeScreen(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        tiles = [self._tile(entry, icon) for entry, icon in _ICONS.items()]
        gear = Button(
            say("home.preferences"), lambda: self.chosen.emit("preferences"), "quiet", icon="gear"
        )
        title = Label(say("home.title"), "display", "accent", align=CENTRE)
        cover = Column(None, title, Label(say("home.motto"), "large", "muted", align=CENTRE), gap=2)
        cover.add(Hand(), 7)
        cover.add(None)
        halves = Row(gap=28, margin=28)
        halves.add(cover, 6)
        halves.add(Scroll(Column(None, *tiles, Row(None, gear), None, gap=9)), 5)
        self.setLayout(halves)
        self.setFocusProxy(tiles[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_scenery(painter, QRectF(self.rect()))

    def _tile(self, entry: str, icon: str) -> Tile:
        title, detail = say(f"home.{entry}"), say(f"home.{entry}.detail")
        return Tile(title, detail, icon, lambda: self.chosen.emit(entry), primary=entry == "play")
