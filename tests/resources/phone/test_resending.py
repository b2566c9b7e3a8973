import pytest
from playwright.sync_api import expect

from app.room.requests import Say
from tests.app.room.table import Table


def chatting(stage):
    table = Table().seat(5)
    phone = stage.show(table.host)
    phone.tap("phone.tab.chat")
    return table, phone


@pytest.mark.parametrize("lost", ["deaf", "dumb"], ids=["the request", "its answer"])
@pytest.mark.parametrize("reloaded", [False, True])
def test_what_was_lost_on_the_way_is_sent_again_and_counts_once(stage, lost, reloaded):
    table, phone = chatting(stage)
    setattr(stage, lost, True)
    phone.write("hello")
    while not any(message["type"] == "say" for message in stage.sent):
        phone.page.wait_for_timeout(20)
    if reloaded:
        phone.page.reload()
        phone.tap("phone.tab.chat")
    else:
        stage.socket.close()
    expect(phone.find(".transcript")).to_contain_text("hello")
    phone.write("again")
    expect(phone.find(".transcript")).to_contain_text("again")
    assert [line.text for line in table.host.chat] == ["hello", "again"]
    assert len([message for message in stage.sent if message.get("text") == "hello"]) == 2


def test_a_silent_drop_is_noticed_and_mended(stage):
    table, phone = chatting(stage)
    stage.dumb = True
    table.devices[1].do(Say(table.devices[1].seat_id, "still there?"))
    for _ in range(4):
        phone.wait(2.5)
    expect(phone.find(".transcript")).to_contain_text("still there?")


def test_a_new_host_is_sent_the_accepted_move_that_it_lacks(stage):
    table, phone = chatting(stage)
    before = len(table.journal.entries)
    phone.write("hello")
    expect(phone.find(".transcript")).to_contain_text("hello")
    del table.journal.entries[before:]
    table.restart()
    assert table.host.chat == []
    stage.term = 1
    stage.socket.close()
    while [message["type"] for message in stage.sent].count("hello") < 2:
        phone.page.wait_for_timeout(20)
    expect(phone.find(".strip")).to_have_count(0)
    expect(phone.find(".transcript")).to_contain_text("hello")
    assert [line.text for line in table.host.chat] == ["hello"]


def test_picks_not_yet_confirmed_outlive_a_reload(stage):
    table = Table().seat(5).start().play_until("propose")
    phone = stage.show(table.devices[table.host.board.leader])
    phone.find(".seat").nth(2).tap()
    phone.page.reload()
    expect(phone.find(".seat[aria-pressed=true]")).to_have_text("P2")
