import pytest

from tests.ui.desktop.user import wait_until
from ui.desktop.lobby.screen import LobbyScreen


@pytest.fixture
def host(user):
    """Ann, in the lobby of a room that she has opened on this machine's loopback."""
    user.press("Host a room")
    user.fill("Your name", "Ann")
    user.fill("PIN", "1111", enter=True)
    user.arrives_at(LobbyScreen)
    user.invitation = user.window.routes.room.session.network.invitation
    return user


@pytest.fixture
def device(new_user, monkeypatch, tmp_path):
    """`device("bo")` starts the copy that has Bo's own files."""

    def start(owner):
        monkeypatch.setenv("TURNCOAT_DATA", str(tmp_path / owner))
        return new_user()

    return start


@pytest.fixture
def join(host, device):
    def join_as(owner, intent="Player"):
        guest = device(owner)
        guest.press("Join a room")
        guest.press(intent)
        guest.fill("Code, link or address", host.invitation.link, enter=True)
        return guest

    return join_as


@pytest.fixture
def bo(join):
    guest = join("bo")
    guest.fill("Your name", "Bo")
    guest.fill("PIN", "2222", enter=True)
    wait_until(lambda: guest.update.mine and guest.buttons("I am ready"))
    return guest
