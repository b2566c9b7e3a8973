from tests.ui.desktop.user import wait_until
from ui.desktop.lobby.screen import LobbyScreen
from ui.desktop.play.chat import ChatBox


def test_a_moderator_speaks_as_the_host_and_not_as_a_name_that_they_typed(user):
    user.press("Moderate")
    user.screen.guests.field.setText("Ann, Bo")
    user.screen.guests.field.returnPressed.emit()
    user.press("Players use their own devices")
    user.press("Open the room")
    user.arrives_at(LobbyScreen)
    assert len(user.update.mine) == 2
    chat = user.screen.findChild(ChatBox)
    chat.field.setText("Welcome")
    chat.field.returnPressed.emit()
    said = wait_until(lambda: user.window.routes.room.session.chat)
    assert [line.name for line in said] == ["Host"]
