"""Shows the page one device's side of a room in memory, whose clock and luck a test controls."""

import json

import msgspec
from yarl import URL

from app.room.messages import AnyRequest
from app.room.requests import Hello, Ready, Skip, Start
from net.web_files import page_files
from tests.app.room.table import WOLVES, Table

ADDRESS = "http://127.0.0.1:47474/"
"""Never dialled: the browser's requests are answered before they reach the network."""

ROLES = ("alpha", "beta", "omega", "shaman", "hunter", "spiritualist", "tracker", "virus")
THIRTEEN = ROLES + ("tribesman",) * 5


class Stage:
    """While `deaf`, what the page sends is lost; while `dumb`, so is what it is sent."""

    def __init__(self, phone):
        self.phone = phone
        self.sent = []
        self.deaf = self.dumb = False
        self.term = 0
        self._connection = None
        phone.page.route(f"{ADDRESS}**", self._serve)
        phone.page.route_web_socket("**/socket", self._attend)

    def show(self, device):
        """Opens the page as a second tab of this device."""
        self._device = device
        self.phone.page.goto(ADDRESS)
        self.phone.find(".frame, .door:not(.waiting)").wait_for()
        return self.phone

    def switch_to(self, device):
        """Quicker than `show`, in a game that the page is showing already."""
        self._device = device
        self._greet(device.table.room)
        name = device.update.names[device.own.seat]
        self.phone.find(".seat.mine").get_by_text(name, exact=True).wait_for()

    def _serve(self, route):
        file = page_files()[URL(route.request.url).path]
        route.fulfill(body=file.body, content_type=file.content_type)

    def _attend(self, socket):
        self.socket = socket
        socket.on_message(self._hear)

    def _tell(self, message):
        if not self.dumb:
            self.socket.send(msgspec.json.encode(message).decode())

    def _hear(self, text):
        message, room = json.loads(text), self._device.table.room
        self.sent.append(message)
        if message["type"] == "hello":
            self._greet(room)
        elif message["type"] == "ping":
            self._tell({"type": "pong"})
        elif not self.deaf:
            room.receive(self._connection, msgspec.json.decode(text, type=AnyRequest))

    def _greet(self, room):
        self.deaf = self.dumb = False
        if self._connection:
            self._room.disconnect(self._connection)
        place = {"room": room.state.opened.id, "term": self.term, "invitation": {"web": ADDRESS}}
        self._tell({"type": "whereabouts", "successors": [], **place})
        self._room = room
        self._connection = room.connect(Hello(self._device.hello.token, "phone"), self._tell)


def wolves_at_night():
    """A moderated table in its first night, and its players' devices by role."""
    table = Table(WOLVES, mode="live").seat(len(THIRTEEN))
    for device in table.devices[1:]:
        device.do(Ready())
    table.host.do(Start(THIRTEEN))
    table.host.do(Skip(table.host.board.stage))
    return table, dict(zip(THIRTEEN, table.devices[1:], strict=True))
