"""Process start to first paint, against an empty PySide6 window in the same run.

    python -m tests.bench.start_up [ROUNDS]      (needs a display: try xvfb-run -a)

The two are started in turn. Each prints a line once its first frame has been drawn and flushed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from resources import ROOT

TARGET = 1.5

_REPORT_FIRST_FRAME = """
import builtins, os, time

def painted():
    print(time.process_time(), flush=True)
    os._exit(0)

def report_first_frame(kind):
    paint = kind.paintEvent
    def paint_and_report(self, event):
        from PySide6.QtCore import QTimer
        QTimer.singleShot(0, painted)
        paint(self, event)
    kind.paintEvent = paint_and_report

# Catches the class as it is defined, so that each program imports in its own order.
build = builtins.__build_class__
def build_and_watch(body, name, *bases, **keywords):
    kind = build(body, name, *bases, **keywords)
    if name in ("Empty", "HomeScreen"):
        report_first_frame(kind)
    return kind
builtins.__build_class__ = build_and_watch
"""

EMPTY = f"""{_REPORT_FIRST_FRAME}
from PySide6.QtWidgets import QApplication, QMainWindow
class Empty(QMainWindow): pass
application = QApplication([])
window = Empty()
window.show()
application.exec()
"""

TURNCOAT = f"""{_REPORT_FIRST_FRAME}
from ui.cli.main import main
main([])
"""


def first_paint(program, data):
    """Milliseconds by the wall clock, and of processor time."""
    command = [sys.executable, "-c", program]
    # As when installed, both have their bytecode: the first round, not counted, writes it.
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": data}
    environment = os.environ | caching | {"TURNCOAT_DATA": "", "XDG_DATA_HOME": data}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT.parent, env=environment) as run:
        processor = float(run.stdout.readline())
        return 1000 * (time.perf_counter() - began), 1000 * processor


def main(rounds=15):
    with tempfile.TemporaryDirectory() as data:
        runs = [(first_paint(EMPTY, data), first_paint(TURNCOAT, data)) for _ in range(rounds + 1)]
    ratios = []
    for at, clock in enumerate(("wall clock", "processor")):
        empty, ours = (statistics.median(run[who][at] for run in runs[1:]) for who in (0, 1))
        ratios.append(ours / empty)
        print(f"{clock}: empty {empty:.0f} ms, Turncoat {ours:.0f} ms, ratio {ours / empty:.2f}")
    print(f"medians of {rounds}; the target is {TARGET} by the wall clock")
    return 0 if ratios[0] <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
