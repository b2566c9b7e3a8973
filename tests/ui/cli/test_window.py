import os
import signal
import subprocess
import sys
import time

import pytest

from app.local_link import LocalLink
from app.room.options import Options
from app.room.requests import Join, Start
from app.saves.save_file import beside
from resources import ROOT

TURNCOAT = [sys.executable, "-m", "ui.cli.main"]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a display")


def without_display(**more):
    lost = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in lost} | more
    return subprocess.run(
        TURNCOAT, env=environment, cwd=ROOT.parent, capture_output=True, text=True
    )


def test_with_no_display_it_says_so_and_names_the_commands_that_work():
    run = without_display()
    assert run.returncode == 1
    assert "no display" in run.stderr
    assert all(f"turncoat {command}" in run.stderr for command in ("serve", "referee", "doctor"))


def test_a_display_that_qt_cannot_use_gives_advice_and_no_crash():
    run = without_display(QT_QPA_PLATFORM="none-such")
    assert run.returncode == 1
    assert "none-such" in run.stderr
    assert "turncoat serve" in run.stderr


def test_a_save_named_on_the_command_line_is_opened_and_closed_cleanly_on_sigterm():
    link = LocalLink.create("Five", "hotseat", Options())
    link.start(lambda event: None)
    for request in (*map(Join, "ABCDE"), Start()):
        link.send(request)
    link.close()
    in_use = beside(link.path, "-wal")
    assert not in_use.exists()
    with subprocess.Popen([*TURNCOAT, link.path], cwd=ROOT.parent, stderr=subprocess.PIPE) as run:
        deadline = time.monotonic() + 60
        while not (opened := in_use.exists()) and time.monotonic() < deadline:
            time.sleep(0.05)
        run.send_signal(signal.SIGTERM)
        complaints = run.communicate(timeout=60)[1]
    assert (opened, run.returncode, in_use.exists()) == (True, 0, False)
    assert b"Traceback" not in complaints
