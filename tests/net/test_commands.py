"""`serve`, `bot`, `rooms` and `doctor` on loopback, as an outside program drives them."""

import json
import socket
import subprocess
import sys

import pytest

from tests.net.programs import CHECKOUT, boards_of, check_one_history, until
from ui.cli.main import main

NOWHERE = f"turncoat://127.0.0.1:{{port}}/{'0' * 16}/{'a' * 52}"


@pytest.fixture
def taken_port():
    """Bound, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_bots_on_one_data_folder_keep_their_seats_across_restarts(on_loopback):
    host = on_loopback.serve("council", 2)
    opened = host.lines[0]
    ann = on_loopback.bot(1, opened["code"], name="Ann")
    ann.wait_for("view")
    host.kill()
    host.start()
    assert host.wait_for("link", 2) == opened["link"]
    twin = on_loopback.bot(2, opened["link"], name="ANN")
    assert (twin.finish(), twin.lines) == (1, [])
    assert "Ann" in twin.said
    bo = on_loopback.bot(1, opened["link"], name="Bo", delay=0.05)
    bo.wait_for("accepted", 2)
    bo.kill()
    bo.start()
    check_one_history(on_loopback, [ann, bo])
    assert {view["mine"][0]["position"] for view in bo.all("view")} == {4}
    assert (host.finish(), host.lines[-1]) == (0, ann.lines[-1])

    bo.start()
    assert (bo.finish(), bo.lines[-2:]) == (0, [ann.lines[-1]] * 2)
    host.start()
    assert host.wait_for("link", 3) != opened["link"]


def test_a_bot_that_is_away_at_the_end_is_told_the_winner_even_after_a_restart(on_loopback):
    on_loopback.host_wait = 600
    host = on_loopback.serve("wolves", 2, "--day", 1, "--night", 0.2)
    here, away = (on_loopback.bot(machine, host.all("link")[0]) for machine in (2, 3))
    until(lambda: any(board["phase"] == "day" for board in boards_of(away)), "the first day")
    away.kill()
    winner = host.wait_for("winner")
    host.kill()  # so that a slow machine's bot need not start within the host's ten seconds
    away.errors.clear()
    away.start()
    until(lambda: away.errors or not away.is_running, "the bot to be looking")
    host.start()
    assert [each.finish() for each in (away, here, host)] == [0, 0, 0]
    assert away.lines[-1] == here.lines[-1] == {"winner": winner}


def test_a_table_of_the_host_s_own_bots_plays_itself_without_qt(data_folder):
    check = "import sys; from ui.cli.main import main; main(); assert 'PySide6' not in sys.modules"
    table = ["serve", "--game", "council", "--bots", "5", "--start-when-full", "--json"]
    done = subprocess.run(
        [sys.executable, "-c", check, *table], cwd=CHECKOUT, capture_output=True, check=True
    )
    opened, ended = map(json.loads, done.stdout.splitlines())
    assert opened.keys() >= {"link", "code", "web"}
    assert ended["winner"] in ("loyal", "conspiracy")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("serve --game chess", 2, "chess"),
        ("serve --game council --players 4", 2, "5"),
        ("serve --game wolves --players 17", 2, "16"),
        ("serve --game council --players 5 --bots 6", 2, "--bots 6"),
        ("serve --game council --timer 5", 2, "15 to 600"),
        ("serve --game wolves --day nan", 2, "nan"),
        ("serve --game wolves --night 0", 2, "--night"),
        ("serve --game council --bind kitchen", 2, "not an IP address"),
        ("serve --game council --port {port}", 1, "in use"),
        ("bot nonsense --name Bo", 2, "five letters"),
        ("bot turncoat://127.0.0.1:1/abc --name Bo", 2, "incomplete"),
        ("bot BCDFG --name \u200b", 2, "name"),
        ("bot BCDFG --name Bo --delay -1", 2, "--delay"),
        ("bot BCDFG --name Bo", 1, "Use the room’s link"),
        (f"bot {NOWHERE} --name Bo --give-up 0", 1, "No room answered"),
        ("rooms --wait soon", 2, "soon"),
    ],
)
def test_what_cannot_be_done_is_said_with_its_status(
    arguments, status, words, taken_port, capsys, data_folder
):
    assert main([*arguments.format(port=taken_port).split(" "), "--json"]) == status
    output, errors = capsys.readouterr()
    assert (output, words in errors) == ("", True), errors
    assert not [path for path in data_folder.rglob("*") if path.is_file()]


def test_no_rooms_is_not_an_error(capsys):
    assert main(["rooms", "--json"]) == 0
    assert capsys.readouterr().out == ""


def test_the_doctor_names_a_loopback_bind_as_the_cause(capsys):
    assert main(["doctor"]) == 0
    output = capsys.readouterr().out
    assert output.startswith("problem  TURNCOAT_BIND")
    assert "firewall" in output.lower()
