"""Finding a room: nearby, known from before, or by what the host has told you."""

from functools import partial
from typing import TYPE_CHECKING, Literal, get_args

from PySide6.QtCore import QTimer, Signal

from app.games.facts import isolate
from app.room.requests import PROTOCOL_VERSION
from resources.words import listing, say
from ui.desktop.background import in_background, on_gui_thread
from ui.desktop.join.checkup import Checkup
from ui.desktop.join.watcher import watch_rooms
from ui.desktop.kit.buttons import Button
from ui.desktop.kit.choices import Field, Segmented
from ui.desktop.kit.layouts import Column, Row, clear
from ui.desktop.kit.page import Page
from ui.desktop.kit.panels import Panel, Scroll
from ui.desktop.kit.panes import Panes
from ui.desktop.kit.sheets import confirm
from ui.desktop.kit.text import Label
from ui.desktop.kit.tile import Tile

if TYPE_CHECKING:
    from net.known_rooms import KnownRoom
    from net.messages import RoomCard

Intent = Literal["play", "return", "watch", "display"]

_HELP_AFTER_MILLISECONDS = 3000
_ICONS = {"council": "crown", "wolves": "paw"}


class JoinScreen(Page):
    join_requested = Signal(str, str)

    def __init__(self) -> None:
        super().__init__(say("home.join"))
        self._cards: list[RoomCard] = []
        self._known, self._found, self._help = Column(gap=6), Column(gap=6), Column()
        self._searching = Label(say("join.searching"), tone="muted")
        self._why = Button(say("join.why_missing"), self._explain, "quiet", icon="info")
        nearby = Label(say("join.nearby"), "caption", "accent")
        lists = self._known, nearby, self._found, self._searching, Row(self._why, None), self._help
        rooms = say("join.rooms"), Scroll(Column(*lists, None, gap=10)), 3
        self.body.add(Panes(rooms, (say("join.typed"), Scroll(self._other_ways()), 2)), 1)
        self.setFocusProxy(self.field)
        on_known, on_found = self.show_known, self.show_found
        stop = watch_rooms(on_gui_thread(self, on_known), on_gui_thread(self, on_found))
        self.destroyed.connect(lambda: stop())
        QTimer.singleShot(_HELP_AFTER_MILLISECONDS, self, self._explain_if_empty)

    def show_found(self, cards: list["RoomCard"]) -> None:
        if cards == self._cards:
            return
        if cards and not self._cards:
            clear(self._help)
            self._why.show()
        self._cards = cards
        self._searching.setVisible(not cards)
        clear(self._found)
        for card in cards:
            join = partial(self._join, card.link)
            self._found.add(Tile(card.name, _describe(card), _ICONS.get(card.game, "wifi"), join))

    def show_known(self, rooms: list["KnownRoom"]) -> None:
        clear(self._known)
        if rooms:
            self._known.add(Label(say("join.known"), "caption", "accent"))
        for room in rooms:
            detail = say("join.known.seats", names=listing([isolate(name) for name in room.seats]))
            tile = Tile(room.name, detail, "refresh", partial(self._join, room.link))
            forget = partial(self._ask_to_forget, room)
            bin_ = Button(say("join.forget"), forget, "quiet", icon="trash", icon_only=True)
            self._known.add(Row(tile, bin_))

    def _other_ways(self) -> Column:
        self.field = Field(say("join.target"))
        self.field.returnPressed.connect(self._join_typed)
        go = Button(say("join.go"), self._join_typed, "primary")
        hint = Label(say("join.target.hint"), "small", "muted")
        intents = {intent: say(f"join.as.{intent}") for intent in get_args(Intent)}
        self.intent = Segmented(intents, "play", say("join.as"))
        about = Label(say("join.as.play.hint"), "small", "muted")
        self.intent.changed.connect(lambda intent: about.setText(say(f"join.as.{intent}.hint")))
        typed = Panel(Row(self.field, go), hint, title=say("join.typed"))
        return Column(typed, Panel(self.intent, about, title=say("join.as")), None, gap=12)

    def _join(self, target: str) -> None:
        self.join_requested.emit(target, self.intent.value)

    def _join_typed(self) -> None:
        if target := self.field.text().strip():
            self._join(target)
        else:
            self.field.setFocus()

    def _explain_if_empty(self) -> None:
        if not self._cards and not self._help.count():
            self._explain()

    def _explain(self) -> None:
        self._why.hide()
        self._help.add(Panel(Checkup()))

    def _ask_to_forget(self, room: "KnownRoom") -> None:
        def forget() -> None:
            in_background(self, partial(_forget, room.id), self.show_known)

        text = say("join.forget.text", name=isolate(room.name))
        confirm(self, say("join.forget.title"), text, say("join.forget"), forget, "danger")


def _forget(room: str) -> list["KnownRoom"]:
    from net.known_rooms import forget_room, known_rooms

    forget_room(room)
    return known_rooms()


def _describe(card: "RoomCard") -> str:
    marks = {
        "playing": card.playing,
        "locked": card.locked,
        "has_password": card.password,
        "other_version": card.protocol != PROTOCOL_VERSION,
    }
    game = [say(f"common.game.{card.game}")] if card.game in _ICONS else []
    seats = say("lobby.seated", count=card.players, most=card.capacity)
    return " · ".join([*game, seats, card.code, *(say(f"join.{m}") for m in marks if marks[m])])
